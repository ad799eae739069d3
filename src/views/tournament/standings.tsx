import type { Child, FC } from "hono/jsx";
import { range } from "../../engine/numbers";
import { NOBODY } from "../../engine/tournament/knockout";
import { hasPlayed } from "../../engine/tournament/tournament";
import type { Standing, TournamentView } from "../../engine/tournament/view";
import type { Messages } from "../../i18n/messages";
import { roomPath } from "../paths";
import type { TournamentProps } from "./props";

// A projector never scrolls, and its names are never small. So it shows as many as fit, and counts the rest.

const NAMES_SHOWN = 30;
const STANDINGS_SHOWN = { playing: 30, over: 20 };
const MATCHES_SHOWN = 16;

/** From this many places on, the rest of a bracket fits as a tree. */
const TREE_PLACES = 8;

export const More: FC<{ t: Messages; count: number }> = ({ t, count }) =>
  count > 0 ? <p class="more-players">{t.tournament.more(count)}</p> : null;

const hasHandedIn = ({ program }: Standing): boolean => (program?.version ?? 0) > 0;

/** What a player is ranked by. */
export function scoreOf(t: Messages, { points, program }: Standing): string {
  return !program ? t.format.number(points) : program.mean === undefined ? "–" : t.format.signed(program.mean, 1);
}

/** The newest first, so that everyone sees their own name arrive. */
export const Names: FC<TournamentProps> = ({ pageContext: { t }, view: { players }, mode }) => {
  const shown = players.toSorted((a, b) => b.id - a.id).slice(0, mode ? undefined : NAMES_SHOWN);
  return (
    <>
      <h2>
        {[
          t.tournament.joined(players.length),
          players[0]?.program && t.contest.handedIn(players.filter(hasHandedIn).length),
        ]
          .filter(Boolean)
          .join(" · ")}
      </h2>
      <ul id="names">
        {shown.map((player) => (
          <li class={hasHandedIn(player) ? "handed-in" : undefined}>
            <bdi>{player.name}</bdi>
            {hasHandedIn(player) && (
              <b role="img" aria-label={t.contest.hasHandedIn}>
                ✓
              </b>
            )}
          </li>
        ))}
      </ul>
      <More t={t} count={players.length - shown.length} />
    </>
  );
};

/** Shows a player's name, which leads to their game while they have one. */
function nameLinks({ players, games }: TournamentView): (id: number) => Child {
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const underWay = games.filter(({ winner }) => winner === null);
  const rooms = new Map(underWay.flatMap(({ room, players }) => players.map((id) => [id, room])));
  return (id) => {
    const [name, room] = [<bdi>{names.get(id) ?? "–"}</bdi>, rooms.get(id)];
    return room ? <a href={roomPath(room)}>{name}</a> : name;
  };
}

export const Standings: FC<TournamentProps> = ({ pageContext: { t }, view, mode }) => {
  const { players, you, phase } = view;
  const shown = players.slice(0, mode ? undefined : STANDINGS_SHOWN[phase === "over" ? phase : "playing"]);
  const [nameOf, isRanked] = [nameLinks(view), players.some(hasPlayed)];
  return (
    <>
      <ol id="standings" class={shown.length > 10 ? "many" : undefined}>
        {shown.map((player) => (
          <li aria-current={player.id === you?.id ? "true" : undefined}>
            <i>{isRanked && !player.program?.fault && player.rank}</i> {nameOf(player.id)}{" "}
            <b dir="ltr">{scoreOf(t, player)}</b>
          </li>
        ))}
      </ol>
      <More t={t} count={players.length - shown.length} />
      <small>
        {view.contest
          ? t.contest.meanKey
          : phase === "over" || mode
            ? `${t.tournament.scoring} ${t.tournament.tieBreakOrder}`
            : `${t.tournament.scoring} ${t.tournament.watchKey}`}
      </small>
    </>
  );
};

/** The earliest round that still has a game to play, or once few are left, the tree down to the champion. */
export const Bracket: FC<TournamentProps> = ({ pageContext: { t }, view }) => {
  const { bracket } = view;
  const nameOf = nameLinks(view);
  const entryAt = (place: number): Child => {
    const [id, winner] = [bracket[place], bracket[place >> 1]];
    const name = id === null ? <bdi>…</bdi> : id === NOBODY ? <bdi>–</bdi> : nameOf(id);
    return <li>{id && winner !== null && winner !== id ? <s>{name}</s> : name}</li>;
  };
  const size = 2 ** Math.ceil(Math.log2(Math.max(1, bracket.lastIndexOf(null) + 1)));
  if (size > TREE_PLACES) {
    const games = range(size / 2)
      .map((index) => size / 2 + index)
      .filter((place) => bracket[2 * place] !== NOBODY && bracket[2 * place + 1] !== NOBODY);
    const shown = games.length > MATCHES_SHOWN ? games.filter((place) => bracket[place] === null) : games;
    return (
      <>
        <h3>{t.tournament.round(size)}</h3>
        <div id="bracket" class="matches">
          {shown.slice(0, MATCHES_SHOWN).map((place) => (
            <ol class="stack">{[entryAt(2 * place), entryAt(2 * place + 1)]}</ol>
          ))}
        </div>
        {shown.length > MATCHES_SHOWN && (
          <p class="more-players">{t.tournament.moreGames(shown.length - MATCHES_SHOWN)}</p>
        )}
      </>
    );
  }
  const height = Math.min(bracket.length / 2, TREE_PLACES);
  return (
    <div id="bracket" class="tree">
      {range(Math.log2(height) + 1).map((round) => (
        <div class="stack">
          <h3>{t.tournament.round(height >> round)}</h3>
          <ol class="stack">{range(height >> round).map((index) => entryAt((height >> round) + index))}</ol>
        </div>
      ))}
    </div>
  );
};
