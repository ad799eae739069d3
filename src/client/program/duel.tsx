import type { Fault } from "../../engine/contest/fault";
import { programmingOf } from "../../engine/contest/games";
import { pythonEntry } from "../../engine/contest/program";
import { replay, spellMoves, stateToPlay } from "../../engine/contest/replay";
import type { Conditions } from "../../engine/contest/settings";
import { gameOf } from "../../engine/games";
import { isRefusal } from "../../engine/refusal";
import { otherSeat, type Seat } from "../../engine/seats";
import { Frame, type Watched } from "../../views/contest/replay";
import { screenOf } from "../../views/games";
import { byId } from "../page";
import type { Editor } from "./editor";
import { matchConditions } from "./open-sandbox";
import { type Run, showProblem } from "./run";
import { show, t } from "./words";

// A pupil plays their own program by tapping. Each tap plays the match again from its start, which gives the same
// moves as before, so the sandbox needs to keep nothing.

const { workshop: words } = t;

/** A quicker answer is just shown, with no word of the wait. */
const QUICK_MS = 300;

interface Duel {
  run: Run;
  conditions: Conditions;
  editor: Editor;
  onFault: (fault: Fault, watched: Watched) => void;
}

/** On a board it is one game, which seat 0 starts. */
export function startDuel(duel: Duel, seat: Seat = 0): void {
  const { run, editor, onFault } = duel;
  const source = editor.source();
  const game = gameOf(duel.conditions.game);
  const { kind, encode } = programmingOf(duel.conditions.game);
  const conditions = matchConditions(
    { ...duel.conditions, rounds: kind === "board" ? 1 : duel.conditions.rounds },
    Math.random(),
  );
  const form = byId("replay") as HTMLFormElement;
  const moves: number[] = [];
  let record = "";
  let isWaiting = false;

  const watched = (): Watched => ({
    conditions,
    turns: replay(conditions, record),
    seat,
    names: [t.challenge.you, words.yours],
  });

  function isOver(): boolean {
    const last = watched().turns.at(-1);
    return last !== undefined && game.outcome(last.after) !== null;
  }

  function showIfEdited(): void {
    show("edited", editor.source() !== source && words.edited);
  }

  function draw(): void {
    const match = watched();
    show("replay", [
      <div id="duel">
        <Frame t={t} {...match} shown={match.turns.length} isOpen={!isOver()} />
      </div>,
      isOver() && (
        <button type="submit" id="duel-again" class="button primary">
          {t.room.again}
        </button>
      ),
      <p id="edited" class="alert" />,
    ]);
    showIfEdited();
  }

  async function askProgram(): Promise<void> {
    const person = { id: "person", moves };
    const program = pythonEntry("yours", source);
    const sides = seat === 0 ? ([person, program] as const) : ([program, person] as const);
    const timer = setTimeout(() => run.isStopped || run.showBusy(), QUICK_MS);
    isWaiting = true;
    show("test-results", <p class="outcome" />);
    const result = await run.attempt(() => run.play({ sides, conditions, cacheKey: source }));
    clearTimeout(timer);
    if (!result) return;
    // A replay has taken the game's place meanwhile.
    if (form.onsubmit !== onSubmit) return show("test-results", <p>{words.pressTest}</p>);
    isWaiting = false;
    record = result.record;
    const fault = result.faults[otherSeat(seat)];
    if (fault) return onFault(fault, { ...watched(), seat: otherSeat(seat), names: [words.yours, t.challenge.you] });

    const outcome = watched().turns.at(-1)?.outcome ?? null;
    const verdict = outcome === "tie" ? "level" : outcome === seat ? "beats" : "loses";
    show("test-results", <p class="outcome">{outcome === null ? t.room.yourTurn : words.verdicts[verdict]}</p>);
    draw();
    if (document.activeElement === document.body) byId("duel-again")?.focus();
  }

  function onSubmit(event: SubmitEvent): unknown {
    event.preventDefault();
    if (isWaiting) return;
    if (isOver()) return startDuel(duel, kind === "board" ? otherSeat(seat) : seat);
    const { value } = event.submitter as HTMLButtonElement;
    const move = game.parseMove(stateToPlay(conditions, watched().turns.at(-1)), value, conditions.vocabulary);
    if (isRefusal(move)) return showProblem(screenOf(conditions.game).explain(t, move));
    moves.push(encode(move));
    if (kind === "board") {
      record += spellMoves([encode(move)]);
      draw();
    }
    return askProgram();
  }

  form.onsubmit = onSubmit;
  editor.onEdit = showIfEdited;
  draw();
  void askProgram();
}
