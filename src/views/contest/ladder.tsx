import type { Child, FC } from "hono/jsx";
import { isBoardGame, programmingOf } from "../../engine/contest/games";
import type { OwnMatch, Verdict } from "../../engine/contest/ranking";
import type { Conditions } from "../../engine/contest/settings";
import type { Messages } from "../../i18n/messages";
import type { Rung } from "../play/program-screen";
import { builtInName } from "./results";

const MOODS = { beats: "sulks", level: "waits", loses: "gloats" };

const Face: FC<{ rung: Rung; verdict?: Verdict }> = ({ rung, verdict = "level" }) => (
  <svg class="icon" aria-hidden="true">
    <use href={`/faces.svg#${rung.face}`} />
    <use href={`/icons.svg#${MOODS[verdict]}`} />
  </svg>
);

interface LadderProps {
  t: Messages;
  conditions: Conditions;
  rungs: Rung[];
  current: Rung;
  stars: string[];
}

/** Any opponent can be chosen. A lesson has no star to earn. */
export const Ladder: FC<LadderProps> = ({ t: { workshop: words }, conditions, rungs, current, stars }) => (
  <>
    {rungs.map((rung) => {
      const hasStar = stars.includes(rung.id);
      const isRung = programmingOf(conditions.game).ladder.includes(rung.id);
      return (
        <button
          type="button"
          id={`rung-${rung.id}`}
          class={isRung ? "button rung" : "button rung lesson"}
          value={rung.id}
          title={rung.name}
          aria-label={hasStar ? words.beaten(rung.name) : rung.name}
          aria-current={rung === current ? "step" : undefined}
        >
          <Face rung={rung} verdict={hasStar ? "beats" : "level"} />
          {hasStar && <b class="star">★</b>}
        </button>
      );
    })}
  </>
);

/** Who is next, their habit, and on request a hint, and then its code. */
export const Goal: FC<Pick<LadderProps, "t" | "conditions" | "current">> = ({ t, conditions, current }) => {
  const { workshop: words } = t;
  return (
    <>
      <p>
        <b>{current.name}</b> · {current.habit}
      </p>
      <details id="hint">
        <summary>{t.board.hint}</summary>
        <p>{current.hint}</p>
        {current.code && (
          <details id="hint-code">
            <summary>{words.showCode}</summary>
            <small>{isBoardGame(conditions.game) ? words.addAbove : words.wholeProgram}</small>
            <pre>{current.code}</pre>
          </details>
        )}
      </details>
    </>
  );
};

export interface Outcome {
  verdict: Verdict;
  title: string;
  detail: string;
  /** A star that this Test has earned. */
  hasNewStar?: boolean;
  next?: Rung;
}

export const OutcomeCard: FC<Outcome & { t: Messages; rung: Rung }> = ({
  t,
  rung,
  verdict,
  title,
  detail,
  hasNewStar,
  next,
}) => (
  <div class={`outcome ${verdict}`}>
    <Face rung={rung} verdict={verdict} />
    <p>
      <b>{title}</b> {hasNewStar && <b class="star">{t.workshop.newStar}</b>} <small>{detail}</small>
    </p>
    {next && (
      <button type="button" id="next-rung" class="button primary" value={next.id}>
        {t.room.nextLevel(next.name)}
      </button>
    )}
  </div>
);

const SIGNS = { beats: "✓", level: "=", loses: "✗" };

/** After a Test against everyone: a button for each match, which replays it. */
export function matchButtons(t: Messages, matches: (OwnMatch & { verdict: Verdict })[]): Child {
  return matches.map(({ opponent, verdict, wins, losses }) => (
    <button type="button" id={`match-${opponent}`} class={`button ${verdict}`} value={opponent} data-harmless>
      <span role="img" aria-label={t.workshop.verdicts[verdict]}>
        {SIGNS[verdict]}
      </span>
      {`\u00a0${builtInName(t, opponent)} ${t.format.score(wins, losses)}`}
    </button>
  ));
}
