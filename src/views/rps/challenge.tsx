import type { Child, FC } from "hono/jsx";
import { marginOver, needsMargin, scoresOf } from "../../engine/room/levels";
import { CHALLENGE, isChallenge } from "../../engine/room/settings";
import type { Rps } from "../../engine/rps/game";
import { habitVerdictOn } from "../../engine/rps/verdict";
import { Figures } from "../parts/charts";
import { StartButton } from "../parts/forms";
import { NameForm } from "../parts/greeting";
import { ShareButton } from "../parts/share";
import { challengePath } from "../paths";
import type { RoomContext, RoomProps } from "../play/context";
import { matchPast, resultsOf } from "./arena";
import { verdictInWords } from "./verdict-words";

/** After this many rounds, the random computer offers the challenge. */
const ROUNDS_BEFORE_OFFER = 3;

export function hasFinishedChallenge({ room }: RoomContext<Rps>): boolean {
  return room.result !== null && room.you !== null && isChallenge(room.settings);
}

export function showsVerdict(context: RoomContext<Rps>): boolean {
  return context.room.status === "over" && hasFinishedChallenge(context);
}

export function randomRemark({ t, room }: RoomContext<Rps>): Child {
  if (room.tally.played < ROUNDS_BEFORE_OFFER) return t.thinking.random;
  return [
    <span>{room.play.variant === "well" ? t.thinking.wellWins : t.thinking.onlyLuck}</span>,
    <StartButton id="challenge" settings={CHALLENGE} label={t.challenge.offer} />,
  ];
}

/** The step after the verdict. A link names its sender, so someone who has chosen no name can give one here. */
export const NameAndShare: FC<RoomProps<Rps>> = ({ context }) => {
  const { t, pageContext, room, path, typedName } = context;
  return (
    <div id="sharing">
      {room.seats[0].name === null && (
        <NameForm
          pageContext={pageContext}
          id="sender-name"
          label={t.challenge.whoSends}
          path={path}
          typedName={typedName}
        />
      )}
      <ShareResult context={context} class="primary scripted" />
    </div>
  );
};

export const ShareResult: FC<RoomProps<Rps> & { class: string }> = ({ context: { t, room }, class: kind }) => (
  <ShareButton id="share" t={t} source="share-text" class={kind} label={room.dare ? t.challenge.sendBack : undefined} />
);

const SQUARES = { beats: "🟩", loses: "🟥", same: "⬜" };
const SQUARES_PER_LINE = 10;

export const ShareText: FC<RoomProps<Rps>> = ({ context }) => {
  const { t, pageContext, room } = context;
  const past = matchPast(context);
  const verdict = habitVerdictOn(past);
  const { name } = verdictInWords(t, past, verdict);
  const squares = resultsOf(past).map(
    (result, round) => (round % SQUARES_PER_LINE === 0 ? "\n" : "") + SQUARES[result],
  );
  const text = [
    verdict?.isClear === false ? t.verdict.sharedLeaning(name) : t.verdict.shared(name),
    t.challenge.shared(...room.play.wins) + squares.join(""),
    t.challenge.doBetter,
    pageContext.origin + challengePath(room.id, scoresOf(room).length),
  ].join("\n");
  return (
    <textarea id="share-text" rows={8} aria-label={t.challenge.toShare} readonly>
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
      <p>
        {t.challenge.compared[margin > 0 ? "better" : margin < 0 ? "worse" : "level"](name)}{" "}
        {needsMargin(room.play.wins, room.dare.score) && t.challenge.byMargin}
      </p>
    </section>
  );
};
