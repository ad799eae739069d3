import type { Fault } from "../../engine/contest/fault";
import { programmingOf } from "../../engine/contest/games";
import { pythonEntry } from "../../engine/contest/program";
import { replay, stateToPlay } from "../../engine/contest/replay";
import type { Conditions } from "../../engine/contest/settings";
import { gameOf } from "../../engine/games";
import { isRefusal } from "../../engine/refusal";
import { otherSeat, type Seat } from "../../engine/seats";
import type { Sandbox } from "../../sandbox/sandbox";
import { Frame, type Watched } from "../../views/contest/replay";
import { byId } from "../page";
import { matchConditions } from "./open-sandbox";
import { closeReplay } from "./replay";
import { show, t } from "./words";

// A pupil plays their own program by tapping. Each tap plays the match again from its start, which gives the same
// moves as before, so the sandbox needs to keep nothing.

const { workshop: words } = t;

interface Duel {
  sandbox: Sandbox;
  conditions: Conditions;
  source: string;
  onFault: (fault: Fault, watched: Watched) => void;
}

/** On a board it is one game, which seat 0 starts. */
export async function startDuel(duel: Duel, seat: Seat = 0): Promise<void> {
  const { sandbox, source, onFault } = duel;
  const game = gameOf(duel.conditions.game);
  const { kind, encode } = programmingOf(duel.conditions.game);
  const conditions = matchConditions(
    { ...duel.conditions, rounds: kind === "board" ? 1 : duel.conditions.rounds },
    Math.random(),
  );
  const form = byId("replay") as HTMLFormElement;

  async function playWith(moves: number[]): Promise<void> {
    const [person, program] = [{ id: "person", moves }, pythonEntry("yours", source)];
    const sides = seat === 0 ? ([person, program] as const) : ([program, person] as const);
    const { record, faults } = await sandbox.play({ sides, conditions, cacheKey: source + conditions.programSeed });
    // Something else has taken its place meanwhile.
    if (form.onsubmit !== onSubmit) return;
    const turns = replay(conditions, record);
    const watched: Watched = { conditions, turns, seat, names: [t.challenge.you, words.yours] };
    const fault = faults[otherSeat(seat)];
    if (fault) return onFault(fault, { ...watched, seat: otherSeat(seat), names: [words.yours, t.challenge.you] });

    const last = turns.at(-1);
    const isOver = last !== undefined && game.outcome(last.after) !== null;
    const outcome = last?.outcome ?? null;
    const verdict = outcome === "tie" ? "level" : outcome === seat ? "beats" : "loses";
    show("test-results", <p class="verdict">{outcome === null ? t.room.yourTurn : words.verdicts[verdict]}</p>);
    show("replay", [
      <div id="duel">
        <Frame t={t} {...watched} shown={turns.length} isOpen={!isOver} />
      </div>,
      isOver && (
        <button type="submit" id="duel-again" class="button primary">
          {t.room.again}
        </button>
      ),
    ]);
    if (document.activeElement === document.body) byId("duel-again")?.focus();
    onTap = (text) => {
      if (isOver) return startDuel(duel, kind === "board" ? otherSeat(seat) : seat);
      const move = game.parseMove(stateToPlay(conditions, last), text, conditions.vocabulary);
      if (isRefusal(move)) return;
      onTap = undefined;
      return playWith([...moves, encode(move)]);
    };
  }

  let onTap: ((text: string) => unknown) | undefined;
  function onSubmit(event: SubmitEvent): void {
    event.preventDefault();
    onTap?.((event.submitter as HTMLButtonElement).value);
  }
  closeReplay();
  form.onsubmit = onSubmit;
  await playWith([]);
}
