import type { FC } from "hono/jsx";
import { hasPlayed } from "../../engine/tournament/tournament";
import { PODIUM } from "../../engine/tournament/view";
import { screenOf } from "../games";
import { Icon } from "../parts/icon";
import type { Tab } from "./contest";
import { contestTabs } from "./contest";
import type { TournamentProps } from "./props";
import { Bracket, More, Standings, scoreOf } from "./standings";

const STILL_IN_SHOWN = 16;

export const Podium: FC<TournamentProps> = ({
  pageContext: { t },
  view: { players, champion, stillIn, tieBreaks, contest },
}) => {
  const { tournament: words } = t;
  if (champion === null)
    return (
      <section id="podium-area">
        <h2>{players.some(hasPlayed) ? words.noChampion : words.noGames}</h2>
        <ul id="names">
          {stillIn.slice(0, STILL_IN_SHOWN).map((name) => (
            <li>
              <bdi>{name}</bdi>
            </li>
          ))}
        </ul>
        <More t={t} count={stillIn.length - STILL_IN_SHOWN} />
      </section>
    );
  return (
    <section id="podium-area">
      <ol id="podium" aria-label={words.podium}>
        {players
          .slice(0, PODIUM)
          .filter(({ program }) => !program?.fault)
          .map((player) => (
            <li class="place stack">
              {player.rank === 1 && <Icon name="trophy" />}
              <bdi>{player.name}</bdi>
              <div class="step">
                <b>{player.rank}</b> <small>{player.program ? scoreOf(t, player) : words.points(player.points)}</small>
              </div>
            </li>
          ))}
      </ol>
      {tieBreaks.map(({ ahead, behind, by, points }) => (
        <p class="tie-break">
          {words.parted(
            t.format.isolate(ahead),
            t.format.isolate(behind),
            words.partedBy[by === "time" && (points === 0 || contest) ? "joining" : by],
          )}
        </p>
      ))}
    </section>
  );
};

/** Beside the podium, one at a time. They are radio buttons, so they need no script. */
export const ResultTabs: FC<TournamentProps> = (props) => {
  const {
    pageContext: { t },
    view: { settings, counts, bracket, showsStandings },
    mode,
  } = props;
  const summary = screenOf(settings.game).summary(t, settings.options, counts);
  const all: Tab[] = [
    ...contestTabs(props),
    ["bracket", t.tournament.bracket, bracket.length > 0 && <Bracket {...props} />],
    ["summary", t.summary.title, summary],
    ["standings", t.tournament.standings, showsStandings && <Standings {...props} />],
  ];
  const tabs = (mode ? all.toReversed() : all).filter(([, , content]) => content);
  return (
    <section id="field" class="tabs">
      {tabs.map(([id, title, content], index) => [
        <label id={`${id}-tab`} hx-morph-skip>
          <input type="radio" name="tab" checked={index === 0} /> {title}
        </label>,
        <div id={`${id}-panel`}>
          <h2 class="unseen">{title}</h2>
          {content}
        </div>,
      ])}
    </section>
  );
};
