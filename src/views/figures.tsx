import type { FC } from "hono/jsx";

/** A row of figures, each with its caption. */
export const Figures: FC<{ kind: "tally" | "totals"; figures: [caption: string, value: string][] }> = ({
  kind,
  figures,
}) => (
  <dl class={`figures ${kind}`}>
    {figures.map(([caption, value]) => (
      <div>
        <dt>{caption}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
