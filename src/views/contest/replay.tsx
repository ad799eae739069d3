import type { FC } from "hono/jsx";
import { markOf } from "../../engine/board/rules";
import { isBoardGame, programmingOf } from "../../engine/contest/games";
import { playsAsInCs50 } from "../../engine/contest/program";
import type { Call } from "../../engine/contest/program-player";
import { stateToPlay, type Turn } from "../../engine/contest/replay";
import type { Conditions } from "../../engine/contest/settings";
import { gameOf } from "../../engine/games";
import { otherSeat, type Pair, type Seat } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import { programScreenOf } from "./games";

/** A match to watch, from one seat's side. */
export interface Watched {
  conditions: Conditions;
  turns: Turn[];
  seat: Seat;
  /** That seat's first. */
  names: Pair<string>;
  /** That seat's calls, for its author. Where one is missing, only what the function was given is shown. */
  calls?: Call[];
  /** The function that played, as in `choose(mine, theirs)`, if it is known. */
  plays?: string;
}

type Props = Watched & { t: Messages };

/** The match after so many of its turns. */
export const Frame: FC<Props & { shown: number; isOpen?: boolean }> = (props) => {
  const { t, conditions, turns, seat, names, shown, isOpen = false } = props;
  const state = shown > 0 ? turns[shown - 1].after : stateToPlay(conditions, undefined);
  const sides = [seat, otherSeat(seat)];
  const [own, theirs] = sides.map((side) => turns.slice(0, shown).filter(({ outcome }) => outcome === side).length);
  const [near, far] = sides.map((side, index) =>
    "starter" in state ? `${names[index]} (${markOf(state, side)})` : names[index],
  );
  return (
    <div class="frame">
      <p class="sides">
        <bdi>{near}</bdi> <b>{t.format.score(own, theirs)}</b> <bdi>{far}</bdi>
      </p>
      <div class={isOpen ? "picture open" : "picture"} inert={!isOpen && "starter" in state}>
        {programScreenOf(conditions.game).picture(t, gameOf(conditions.game).view(state, seat), seat, isOpen)}
      </div>
    </div>
  );
};

/** The controls stay while frames change, so that they keep the focus. */
export const ReplayControls: FC<{ t: Messages; length: number }> = ({ t, length }) => (
  <>
    <div id="frame" />
    <div class="steps" data-harmless>
      <button type="button" id="step-back" class="button">
        {t.coach.back}
      </button>
      <input type="range" id="step" min={1} max={length} value={1} aria-label={t.workshop.step} />
      <button type="button" id="step-forward" class="button">
        {t.coach.forward}
      </button>
      <button type="button" id="skip" class="button">
        {t.workshop.skip}
      </button>
    </div>
  </>
);

export function turnInWords({ workshop: words }: Messages, { conditions, turns }: Watched, shown: number): string {
  const { round, after } = turns[shown - 1];
  return isBoardGame(conditions.game) && "moves" in after
    ? words.moveOf(round, after.moves.length)
    : words.round(round);
}

const ITEMS_SHOWN = 3;

/** As Python writes it. A long list shows its end, or for `moves` its start. */
function asPython(value: unknown, showsEnd: boolean): string {
  if (!Array.isArray(value)) return JSON.stringify(value);
  if (typeof value[0] === "number") return `(${value.join(", ")})`;
  const items = value.map((item) => asPython(item, showsEnd));
  if (items.length <= ITEMS_SHOWN) return `[${items.join(items[0]?.startsWith("[") ? ",\n         " : ", ")}]`;
  if (items[0].startsWith("[")) return "[…]";
  return `[${(showsEnd ? ["…", ...items.slice(-ITEMS_SHOWN)] : [...items.slice(0, ITEMS_SHOWN), "…"]).join(", ")}]`;
}

/** CS50's function gets the board alone. Other courses' functions get nothing like the arguments of `choose`. */
function givenTo(plays: string, linesForChoose: string[]): string {
  if (playsAsInCs50(plays)) return linesForChoose[0].replaceAll('""', "None");
  return plays.startsWith("choose(") ? linesForChoose.join("\n") : "";
}

/** What the function was given in the turn after these, and if it answered, what it returned and printed. */
export const CallDetails: FC<Props & { earlier: number; call: Partial<Call> }> = ({
  t,
  conditions,
  turns,
  seat,
  plays = "choose()",
  earlier,
  call,
}) => {
  if (call.isOpening) return <p>{t.workshop.opening}</p>;
  const { argumentsOf, parameters } = programmingOf(conditions.game);
  const givenAfter = (turn: Turn | undefined): ReturnType<typeof argumentsOf> =>
    argumentsOf(gameOf(conditions.game).view(stateToPlay(conditions, turn), seat), seat);
  const given = givenAfter(turns[earlier - 1]);
  const recent = turns.slice(Math.max(0, earlier - ITEMS_SHOWN - 1), earlier).map(givenAfter);
  const argumentAt = (index: number): unknown =>
    "args" in given ? given.args[index] : recent.flatMap((each) => ("append" in each ? each.append[index] : []));
  const lines = parameters.map((name, index) => `${name} = ${asPython(argumentAt(index), "append" in given)}`);
  const parts = [
    [t.workshop.given, givenTo(plays, lines)],
    [t.workshop.returned, call.shown],
    [t.contest.printed, call.printed],
  ];
  return (
    <dl class="call">
      {parts.map(
        ([title, text]) =>
          text && [
            <dt>{title}</dt>,
            <dd>
              <pre>{text}</pre>
            </dd>,
          ],
      )}
    </dl>
  );
};
