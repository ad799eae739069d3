import type { Child, FC, PropsWithChildren } from "hono/jsx";
import type { Messages } from "../../i18n/messages";
import { JoinCode } from "./host";
import type { TournamentProps } from "./props";

// A projector never scrolls, and its names are never small. So it shows as many as fit, and counts the rest.

const NAMES_SHOWN = 30;
const STANDINGS_SHOWN = { playing: 30, over: 20 };
export const More: FC<{ t: Messages; count: number }> = ({ t, count }) =>
  count > 0 ? <p class="more-players">{t.tournament.more(count)}</p> : null;

/** Before the start, and during a drop-in: the way in, beside who is here or how they stand. */
export const Field: FC<PropsWithChildren<TournamentProps>> = ({ children, ...props }) => {
  const { phase, isDropIn } = props.view;
  return (
    <>
      {!props.mode && (phase === "waiting" || (phase === "playing" && isDropIn)) && <JoinCode {...props} />}
      <section id="field">{children}</section>
    </>
  );
};

interface NamesProps {
  note?: string;
  tile?: (id: number) => Child;
  /** The names that do not fit are there too, for the styles to show on request. */
  keepsRest?: boolean;
}

/** The newest first, so that everyone sees their own name arrive. */
export const Names: FC<TournamentProps & NamesProps> = ({
  pageContext: { t },
  view: { players },
  mode,
  note,
  tile,
  keepsRest,
}) => {
  const count = mode ? players.length : NAMES_SHOWN;
  const shown = players.toSorted((a, b) => b.id - a.id).slice(0, keepsRest ? undefined : count);
  return (
    <>
      <h2>{[t.tournament.joined(players.length), note].filter(Boolean).join(" · ")}</h2>
      <ul id="names">
        {shown.map(({ id, name }, index) => (
          <li class={index < count ? undefined : "rest"}>{tile?.(id) ?? <bdi>{name}</bdi>}</li>
        ))}
      </ul>
      <More t={t} count={players.length - count} />
    </>
  );
};

export interface StandingRow {
  id: number;
  /** Absent for someone who has no rank yet, or none at all. */
  rank?: number;
  name: Child;
  score: string;
}

export const Standings: FC<TournamentProps & { rows: StandingRow[]; legend: string }> = ({
  pageContext: { t },
  view: { you, phase },
  mode,
  rows,
  legend,
}) => {
  const shown = rows.slice(0, mode ? undefined : STANDINGS_SHOWN[phase === "over" ? phase : "playing"]);
  return (
    <>
      <ol id="standings" class={shown.length > 10 ? "many" : undefined}>
        {shown.map(({ id, rank, name, score }) => (
          <li aria-current={id === you?.id ? "true" : undefined}>
            <i>{rank}</i> {name} <b dir="ltr">{score}</b>
          </li>
        ))}
      </ol>
      <More t={t} count={rows.length - shown.length} />
      <small>{legend}</small>
    </>
  );
};
