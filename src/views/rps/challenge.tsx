import type { FC } from "hono/jsx";
import { isChallenge } from "../../engine/room/levels";
import type { Rps } from "../../engine/rps/game";
import { costliestHabit } from "../../engine/rps/habits";
import type { RoomContext, RoomProps } from "../room/context";
import { matchPast, resultsOf } from "./arena";
import { habitInWords } from "./thinking";

export function hasFinishedChallenge({ room }: RoomContext<Rps>): boolean {
  return room.status === "over" && room.you !== null && isChallenge(room.settings);
}

export function costInWords(context: RoomContext<Rps>): string {
  const { t } = context;
  const { set, mine, theirs } = matchPast(context);
  const habit = costliestHabit(set, mine, theirs);
  return habit ? t.challenge.cost(habitInWords(t, set, habit), habit.lost) : t.challenge.noCost;
}

const SQUARES = { beats: "🟩", loses: "🟥", same: "⬜" };
const SQUARES_PER_LINE = 10;

export const ShareText: FC<RoomProps<Rps>> = ({ context }) => {
  const { t, reader, room } = context;
  const squares = resultsOf(matchPast(context)).map(
    (result, round) => (round % SQUARES_PER_LINE === 0 ? "\n" : "") + SQUARES[result],
  );
  const text = `${t.challenge.title(t.lobby.rounds(room.play.played))}\n${t.challenge.shared(...room.play.wins)}${squares.join("")}\n${reader.origin}/challenge`;
  return (
    <textarea id="share-text" rows={7} aria-label={t.challenge.toShare} readonly>
      {text}
    </textarea>
  );
};
