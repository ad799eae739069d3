import type { FC } from "hono/jsx";
import { range } from "../../engine/numbers";
import { staticPart } from "../parts/static-part";

export const Axes: FC<{ count: number }> = ({ count }) =>
  staticPart(`axes ${count}`, () => (
    <>
      {["columns", "rows"].map((axis) => (
        <div class={`axis-${axis}`} aria-hidden="true">
          {range(count).map((index) => (
            <i>{index}</i>
          ))}
        </div>
      ))}
    </>
  ));

/** A stroke through a line of the flat board, running a little past the centres of its ends. */
export const Strike: FC<{ from: number; to: number }> = ({ from, to }) => {
  const end = (cell: number, other: number): string =>
    [(at: number): number => at % 3, (at: number): number => Math.floor(at / 3)]
      .map((along) => 50 + 100 * along(cell) + 16 * (along(cell) - along(other)))
      .join(" ");
  return (
    <svg class="strike" viewBox="0 0 300 300" aria-hidden="true">
      <path pathLength="1" d={`M${end(from, to)}L${end(to, from)}`} />
    </svg>
  );
};
