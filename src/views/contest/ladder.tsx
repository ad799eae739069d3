import type { Child, FC } from "hono/jsx";
import { isBoardGame, programmingOf } from "../../engine/contest/games";
import type { OwnMatch, Verdict } from "../../engine/contest/ranking";
import type { Conditions } from "../../engine/contest/settings";
import { isDrawEnough } from "../../engine/contest/stars";
import type { GameId } from "../../engine/games";
import type { Messages } from "../../i18n/messages";
import type { Rung } from "../play/program-screen";
import { builtInName } from "./results";

const MOODS = { beats: "sulks", level: "waits", loses: "gloats" };

const Face: FC<{ rung: Rung; verdict?: Verdict }> = ({ rung, verdict = "level" }) => (
  <svg class="icon" aria-hidden="true">
    <use href={rung.face} />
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
          aria-label={hasStar ? words.beaten(rung.name) : rung.name}
          aria-current={rung === current ? "step" : undefined}
        >
          <Face rung={rung} verdict={hasStar ? "beats" : "level"} />
          <small>{rung.name}</small>
          {hasStar && <b class="star">★</b>}
        </button>
      );
    })}
  </>
);

/** Python's words look like ordinary ones, so the catalogues put backticks round them. */
const withCode = (text: string): Child =>
  text.split("`").map((part, index) => (index % 2 ? <code>{part}</code> : part));

const NextGame: FC<{ t: Messages; game: GameId }> = ({ t, game }) => (
  <a class="button next-game" href={`/program?game=${game}`}>
    {t.workshop.nextGame(t.games[game].name)}
  </a>
);

/** Who is next, and their habit. On request comes the idea in words, and after that the code with its gaps. */
export const Goal: FC<Omit<LadderProps, "stars"> & { nextGame?: GameId }> = (props) => {
  const { t, conditions, rungs, current, nextGame } = props;
  const { workshop: words } = t;
  const { hint } = current;
  const isFirstWithTable = hint?.table && current === rungs.find((rung) => rung.hint?.table === hint.table);
  return (
    <>
      <p>
        <b>{current.name}</b> · {current.habit} {!hint && words.bonus}{" "}
        {isDrawEnough(conditions, current.id) && words.drawIsEnough}
      </p>
      {!hint && nextGame && <NextGame t={t} game={nextGame} />}
      {hint && (
        <details id="hint">
          <summary>{t.board.hint}</summary>
          <p>{withCode(hint.idea)}</p>
          {hint.python && [
            <p>
              <b>{words.newPython}</b> {withCode(hint.python.about)}
            </p>,
            <pre>{hint.python.example}</pre>,
          ]}
          {hint.code && (
            <details id="hint-code">
              <summary>{words.showCode}</summary>
              <pre>{isFirstWithTable ? `${hint.table}\n\n${hint.code}` : hint.code}</pre>
              <button type="button" id="add-hint" class="button">
                {words.addHint}
              </button>
              <small>{withCode(isBoardGame(conditions.game) ? words.adds : words.replaces)}</small>
            </details>
          )}
        </details>
      )}
    </>
  );
};

export interface Outcome {
  verdict: Verdict;
  title: string;
  detail: string;
}

interface OutcomeProps extends Outcome {
  t: Messages;
  rung: Rung;
  hasNewStar: boolean;
  /** After a star: a rung that has none yet, and the game to go on to when there is no such rung. */
  next?: { rung?: Rung; game?: GameId };
}

export const OutcomeCard: FC<OutcomeProps> = ({ t, rung, verdict, title, detail, hasNewStar, next }) => (
  <div class={`outcome ${verdict}`}>
    <Face rung={rung} verdict={verdict} />
    <p>
      <b>{title}</b> {hasNewStar && <b class="star">{t.workshop.newStar}</b>}{" "}
      <small>
        {detail} {next && !next.rung && t.workshop.allStars}
      </small>
    </p>
    {next?.rung && (
      <button type="button" id="next-rung" class="button primary" value={next.rung.id}>
        {t.room.nextLevel(next.rung.name)}
      </button>
    )}
    {next?.game && !next.rung && <NextGame t={t} game={next.game} />}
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
