import type { Child, FC } from "hono/jsx";
import { marginOver, scoresOf } from "../../engine/room/levels";
import { CHALLENGE, isChallenge } from "../../engine/room/settings";
import type { Rps } from "../../engine/rps/game";
import type { HabitVerdict } from "../../engine/rps/verdict";
import { habitVerdictOn } from "../../engine/rps/verdict";
import { Figures } from "../parts/charts";
import { Confirm } from "../parts/confirm";
import { NameField, StartButton } from "../parts/forms";
import { ShareButton } from "../parts/share";
import { challengePath } from "../paths";
import type { RoomContext, RoomProps } from "../play/context";
import { matchPast, resultsOf } from "./arena";
import { VerdictPicture, verdictInWords } from "./verdict";

/** After this many rounds, the random computer offers the challenge. */
const ROUNDS_BEFORE_OFFER = 3;

export function hasFinishedChallenge({ room }: RoomContext<Rps>): boolean {
  return room.result !== null && room.you !== null && isChallenge(room.settings);
}

export function randomRemark({ t, room }: RoomContext<Rps>): Child {
  if (room.tally.played < ROUNDS_BEFORE_OFFER) return t.thinking.random;
  return [
    <span>{t.thinking.onlyLuck}</span>,
    <StartButton id="challenge" settings={CHALLENGE} label={t.challenge.offer} />,
  ];
}

export function habitOf(context: RoomContext<Rps>): HabitVerdict & { text: string } {
  const past = matchPast(context);
  const verdict = habitVerdictOn(past);
  return { ...verdict, text: verdictInWords(context.t, past.set, verdict) };
}

export function habitAside(context: RoomContext<Rps>): Child {
  const habit = habitOf(context);
  return [habit.text, <VerdictPicture past={matchPast(context)} verdict={habit} />];
}

/** A link names its sender, so someone who has chosen no name is asked for one first. */
export const ShareResult: FC<RoomProps<Rps>> = ({ context: { t, room, path } }) => {
  const label = room.dare ? t.challenge.sendBack : t.invite.share;
  if (room.seats[0].name !== null)
    return <ShareButton id="share" t={t} source="share-text" class="scripted" label={label} />;
  return (
    <Confirm
      t={t}
      id="share"
      url="/preferences"
      fields={{ back: path }}
      label={label}
      question={t.challenge.whoSends}
      navigates
      hx-morph-skip
    >
      <NameField id="sender-name" label={t.greeting.yourName} value={null} isRequired />
    </Confirm>
  );
};

const SQUARES = { beats: "🟩", loses: "🟥", same: "⬜" };
const SQUARES_PER_LINE = 10;

export const ShareText: FC<RoomProps<Rps>> = ({ context }) => {
  const { t, pageContext, room } = context;
  const squares = resultsOf(matchPast(context)).map(
    (result, round) => (round % SQUARES_PER_LINE === 0 ? "\n" : "") + SQUARES[result],
  );
  const link = pageContext.origin + challengePath(room.id, scoresOf(room).length);
  const lines = [
    t.challenge.shared(...room.play.wins) + squares.join(""),
    t.challenge.expertSays(habitOf(context).text),
  ];
  const text = [...lines, t.challenge.doBetter, link].join("\n");
  return (
    <textarea id="share-text" rows={5} aria-label={t.challenge.toShare} readonly>
      {text}
    </textarea>
  );
};

/** The sender's result and the reader's, side by side. */
export const DareResult: FC<RoomProps<Rps>> = ({ context: { t, room } }) => {
  if (!room.dare) return null;
  const name = t.format.isolate(room.dare.name ?? t.invite.someone);
  const margin = marginOver(room.play.wins, room.dare.score);
  return (
    <section id="dare" class="card">
      <Figures
        figures={[
          [t.challenge.you, t.format.score(...room.play.wins)],
          [name, t.format.score(...room.dare.score)],
        ]}
      />
      <p>{t.challenge.compared[margin > 0 ? "better" : margin < 0 ? "worse" : "level"](name)}</p>
    </section>
  );
};
