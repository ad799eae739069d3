import { range } from "../../engine/numbers";
import { CallDetails, Frame, ReplayControls, turnInWords, type Watched } from "../../views/contest/replay";
import { byId } from "../page";
import { show, t } from "./words";

// Plays a match in #replay: its opening at a pace that can be followed, and then the rest in a rush.

const OPENING = { turns: 9, ms: 260 };
const RUSH = { frames: 10, ms: 90 };

let timer: number | undefined;
let pendingEnd: (() => void) | undefined;

function endReplay(): void {
  clearTimeout(timer);
  pendingEnd?.();
  pendingEnd = undefined;
}

export function closeReplay(): void {
  endReplay();
  show("replay", null);
  (byId("replay") as HTMLFormElement).onsubmit = (event) => event.preventDefault();
}

/** With `at` it opens on that turn, and stands still. `onEnd` is called once, when it ends, is skipped or is closed. */
export function openReplay(watched: Watched, { at, onEnd }: { at?: number; onEnd?: () => void } = {}): void {
  const { turns, seat, calls } = watched;
  closeReplay();
  pendingEnd = onEnd;
  show("replay", <ReplayControls t={t} length={turns.length} />);
  const slider = byId("step") as HTMLInputElement;
  const skip = byId("skip") as HTMLElement;

  function draw(turn: number): void {
    const shown = Math.max(1, Math.min(turns.length, turn));
    const callIndex = turns.slice(0, shown).filter(({ seats }) => seats.includes(seat)).length - 1;
    const call = turns[shown - 1].seats.includes(seat) && calls && (calls[callIndex] ?? {});
    slider.value = String(shown);
    slider.ariaValueText = turnInWords(t, watched, shown);
    show("frame", [
      <Frame t={t} {...watched} shown={shown} />,
      <div class="turn">
        <b>{slider.ariaValueText}</b>
        {call && <CallDetails t={t} {...watched} earlier={shown - 1} call={call} />}
      </div>,
    ]);
  }

  function stopAt(turn: number): void {
    endReplay();
    draw(turn);
    if (document.activeElement === skip) slider.focus();
    skip.hidden = true;
  }

  const endings = range(turns.length).filter((index) => index >= OPENING.turns && turns[index].outcome !== null);
  const rush = new Set(
    range(RUSH.frames).flatMap((frame) => endings[Math.floor((frame * endings.length) / RUSH.frames)] ?? []),
  );
  const frames = [...range(Math.min(OPENING.turns, turns.length)), ...rush];
  function play(): void {
    const index = frames.shift() ?? 0;
    draw(index + 1);
    const next = frames.length > 0 ? play : (): void => stopAt(turns.length);
    timer = setTimeout(next, index < OPENING.turns ? OPENING.ms : RUSH.ms);
  }

  slider.oninput = () => stopAt(slider.valueAsNumber);
  skip.onclick = () => stopAt(turns.length);
  byId("step-back")?.addEventListener("click", () => stopAt(slider.valueAsNumber - 1));
  byId("step-forward")?.addEventListener("click", () => stopAt(slider.valueAsNumber + 1));
  if (at !== undefined || matchMedia("(prefers-reduced-motion: reduce)").matches) stopAt(at ?? turns.length);
  else play();
}
