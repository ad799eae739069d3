import type { FC } from "hono/jsx";
import { range } from "../../engine/numbers";
import { NOBODY } from "../../engine/tournament/knockout";
import { PODIUM, type TournamentView } from "../../engine/tournament/view";
import type { Messages } from "../../i18n/messages";
import { Icon } from "../parts/icon";
import { isolate } from "../parts/reader";
import { roomPath } from "../room/context";

interface Props {
  t: Messages;
  view: TournamentView;
}

/** No more names than this fit down a projector, so a larger bracket is shown once it has narrowed. */
const BRACKET_HEIGHT = 32;

/** The larger the field, the smaller the type. */
function sizeOf(count: number): string {
  return count <= 12 ? "few" : count <= 45 ? "class" : "crowd";
}

export const Board: FC<Props> = ({ t, view }) => {
  const { phase, players, bracket } = view;
  const height = Math.min(bracket.length / 2, BRACKET_HEIGHT);
  const showsBracket = phase !== "over" && height > 0 && !bracket.slice(height, 2 * height).includes(null);
  return (
    <section id="field" class={sizeOf(players.length)}>
      <h2>
        {phase === "waiting"
          ? t.tournament.joined(players.length)
          : t.tournament[showsBracket ? "bracket" : "standings"]}
      </h2>
      {phase === "waiting" ? (
        <Names view={view} />
      ) : showsBracket ? (
        <Bracket t={t} view={view} height={height} />
      ) : (
        <Standings t={t} view={view} />
      )}
    </section>
  );
};

/** The newest first, so that everyone sees their own name arrive. */
const Names: FC<{ view: TournamentView }> = ({ view }) => (
  <ul id="names">
    {view.players.toReversed().map(({ name }) => (
      <li>{name}</li>
    ))}
  </ul>
);

const Standings: FC<Props> = ({ t, view: { players, you } }) => (
  <>
    <ol id="standings">
      {players.map(({ id, name, rank, points }) => (
        <li aria-current={id === you?.id ? "true" : undefined}>
          <i>{rank}</i> <bdi>{name}</bdi> <b>{points}</b>
        </li>
      ))}
    </ol>
    <small>{t.tournament.scoring}</small>
  </>
);

function namesById({ players }: TournamentView): (id: number) => string {
  const names = new Map(players.map(({ id, name }) => [id, name]));
  return (id) => names.get(id) ?? "–";
}

const Bracket: FC<Props & { height: number }> = ({ t, view, height }) => {
  const { bracket } = view;
  const nameOf = namesById(view);
  const columns = range(Math.log2(height) + 1).map((round) => height >> round);
  return (
    <div id="bracket" class={`of-${height}`}>
      {columns.map((size) => (
        <ol class="stack" aria-label={t.tournament.round(size)}>
          {bracket.slice(size, 2 * size).map((id, index) => {
            const above = bracket[(size + index) >> 1];
            const name = id === null ? "" : id === NOBODY ? "–" : nameOf(id);
            return <li>{above === null || above === id ? <bdi>{name}</bdi> : <s>{name}</s>}</li>;
          })}
        </ol>
      ))}
    </div>
  );
};

export const Games: FC<Props> = ({ t, view }) => {
  const games = view.games.filter(({ winner }) => winner === null);
  if (games.length === 0) return null;
  const nameOf = namesById(view);
  return (
    <div id="games">
      <h2>{t.tournament.underWay(games.length)}</h2>
      <ul>
        {games.map(({ room, players }) => (
          <li>
            <a href={roomPath(room)}>{players.map((id) => isolate(nameOf(id))).join(" – ")}</a>
          </li>
        ))}
      </ul>
    </div>
  );
};

export const Podium: FC<Props> = ({ t, view: { players, champion } }) =>
  champion === null ? (
    <p id="podium">{t.tournament.noGames}</p>
  ) : (
    <ol id="podium" aria-label={t.tournament.podium}>
      {players.slice(0, PODIUM).map(({ name, rank, points }) => (
        <li class="place stack">
          {rank === 1 && <Icon name="trophy" />}
          <bdi>{name}</bdi>
          <div class="step">
            <b>{rank}</b> <small>{t.tournament.points(points)}</small>
          </div>
        </li>
      ))}
    </ol>
  );
