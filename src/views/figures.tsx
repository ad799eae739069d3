import type { FC } from "hono/jsx";

/** A row of figures, each with its caption. */
export const Figures: FC<{ figures: [caption: string, value: string][] }> = ({ figures }) => (
  <dl class="figures">
    {figures.map(([caption, value]) => (
      <div>
        <dt>{caption}</dt>
        <dd>{value}</dd>
      </div>
    ))}
  </dl>
);
