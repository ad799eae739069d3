import type { Child, FC } from "hono/jsx";
import { CHALLENGE, isChallenge } from "../../engine/room/levels";
import type { Rps } from "../../engine/rps/game";
import { clearestHabit } from "../../engine/rps/habits";
import { Figures } from "../parts/charts";
import { Confirm } from "../parts/confirm";
import { NameField, StartButton } from "../parts/forms";
import { ShareButton } from "../parts/share";
import type { RoomContext, RoomProps } from "../play/context";
import { matchPast, resultsOf } from "./arena";
import { habitInWords } from "./thinking";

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

export function habitVerdict(context: RoomContext<Rps>): string {
  const { t } = context;
  const past = matchPast(context);
  const habit = clearestHabit(past);
  if (!habit) return t.challenge.noHabit;
  return t.challenge.habit(...habitInWords(t, past.set, habit, "did"), habit.times, habit.outOf);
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
  const text = `${t.challenge.shared(...room.play.wins)}${squares.join("")}\n${t.challenge.doBetter}\n${pageContext.origin}/challenge?from=${room.id}`;
  return (
    <textarea id="share-text" rows={7} aria-label={t.challenge.toShare} readonly>
      {text}
    </textarea>
  );
};

/** The sender's result and the reader's, side by side. */
export const DareResult: FC<RoomProps<Rps>> = ({ context: { t, room } }) => {
  if (!room.dare) return null;
  const [name, theirs, own] = [t.format.isolate(room.dare.name ?? t.invite.someone), room.dare.score, room.play.wins];
  const margin = own[0] - own[1] - (theirs[0] - theirs[1]);
  return (
    <section id="dare" class="card">
      <Figures
        figures={[
          [t.challenge.you, t.format.score(...own)],
          [name, t.format.score(...theirs)],
        ]}
      />
      <p>{t.challenge.compared[margin > 0 ? "better" : margin < 0 ? "worse" : "level"](name)}</p>
    </section>
  );
};
