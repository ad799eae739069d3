import type { FC, PropsWithChildren } from "hono/jsx";
import { percentages, range } from "../../engine/numbers";
import type { Messages } from "../../i18n/messages";
import { staticPart } from "./static-part";

const PLOT = { left: 60, right: 352, top: 10, bottom: 130 };
const MAX_POINTS = 300;

/** A running score, which starts at 0. Its caption tells a screen reader what the line shows. */
export const ScoreChart: FC<{ t: Messages; scores: number[] }> = ({ t, scores }) => {
  const rounds = scores.length - 1;
  const high = Math.max(...scores);
  const low = Math.min(...scores);
  // A level this close to zero has no room for its label.
  const margin = Math.max(1, high - low) / 8;
  const top = high === low ? 1 : high;
  const bottom = high === low ? -1 : low;
  const levels = [high, 0, low].filter((score, index) => index === 1 || Math.abs(score) >= margin);
  const x = (round: number): string => (PLOT.left + ((PLOT.right - PLOT.left) * round) / rounds).toFixed(1);
  const y = (score: number): string =>
    (PLOT.top + ((PLOT.bottom - PLOT.top) * (top - score)) / (top - bottom)).toFixed(1);
  const steps = Math.min(rounds, MAX_POINTS);
  const points = range(steps + 1)
    .map((step) => Math.round((step * rounds) / steps))
    .map((round) => `${x(round)},${y(scores[round])}`)
    .join(" ");
  return (
    <figure class="chart">
      <svg viewBox="0 0 360 152" font-size="11" text-anchor="end" aria-hidden="true">
        {levels.map((score) => [
          <path stroke={score === 0 ? "var(--ink)" : "var(--edge)"} d={`M${PLOT.left} ${y(score)}H${PLOT.right}`} />,
          <text x={PLOT.left - 6} y={y(score)} fill="var(--faint)" dy="4">
            {t.format.signed(score)}
          </text>,
        ])}
        <polygon points={`${points} ${PLOT.right},${y(0)}`} fill="var(--blue)" opacity="0.15" />
        <polyline points={points} stroke="var(--blue)" stroke-width="2" />
        <text x={PLOT.right} y="148" fill="var(--faint)">
          {t.chart.rounds(rounds)}
        </text>
      </svg>
      <figcaption class="unseen">{t.chart.summary(rounds, scores[rounds], high, low)}</figcaption>
    </figure>
  );
};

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

export interface Bar {
  label: string;
  /** The bar's length, from 0 to 1. */
  share: number;
  isMarked?: boolean;
}

/** Bars of percentages. `chance` draws a line where pure chance would put them. Labels must hold no user's text. */
export const Bars: FC<{ t: Messages; bars: Bar[]; chance?: number }> = ({ t, bars, chance }) => (
  <ul class="bars">
    {percentages(bars.map(({ share }) => share)).map((percent, index) => {
      const { label, isMarked } = bars[index];
      return staticPart(`bar ${t.code} ${label} ${percent} ${isMarked} ${chance}`, () => (
        <li class={isMarked ? "marked" : undefined}>
          <span>{label}</span>
          <svg aria-hidden="true">
            <rect width={`${percent}%`} height="100%" rx="4" />
            {chance && <line x1={`${100 * chance}%`} x2={`${100 * chance}%`} y2="100%" />}
          </svg>
          <b>{t.format.percent(percent)}</b>
        </li>
      ));
    })}
  </ul>
);

/** A picture of how a class played, with the sentence that says the same. */
export const Finding: FC<PropsWithChildren<{ title: string; sentence: string }>> = ({ title, sentence, children }) => (
  <section class="finding">
    <h3>{title}</h3>
    {children}
    <p>{sentence}</p>
  </section>
);
