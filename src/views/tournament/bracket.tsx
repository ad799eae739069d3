import type { Child, FC } from "hono/jsx";
import type { GamesView } from "../../engine/class/games-view";
import { range } from "../../engine/numbers";
import { NOBODY } from "../../engine/tournament/knockout";
import { roomPath } from "../paths";
import type { TournamentProps } from "./props";

const MATCHES_SHOWN = 16;

/** From this many places on, the rest of a bracket fits as a tree. */
const TREE_PLACES = 8;

/** Shows a player's name, which leads to their game while they have one. */
export function nameLinks({ players, games }: GamesView): (id: number) => Child {
  const names = new Map(players.map(({ id, name }) => [id, name]));
  const underWay = games.filter(({ winner }) => winner === null);
  const rooms = new Map(underWay.flatMap(({ room, players }) => players.map((id) => [id, room])));
  return (id) => {
    const [name, room] = [<bdi>{names.get(id) ?? "–"}</bdi>, rooms.get(id)];
    return room ? <a href={roomPath(room)}>{name}</a> : name;
  };
}

/** The earliest round that still has a game to play, or once few are left, the tree down to the champion. */
export const Bracket: FC<TournamentProps<GamesView>> = ({ pageContext: { t }, view }) => {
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

/** A phone shows its own player's rounds in place of the bracket. */
export const OwnPath: FC<TournamentProps<GamesView>> = ({ pageContext: { t }, view: { path, phase } }) => (
  <ol id="path" class="card" aria-label={t.tournament.yourPath}>
    {path
      .filter(({ result }) => phase !== "over" || result !== "ahead")
      .map(({ size, opponent, result }) => (
        <li>
          <b>{t.tournament.round(size)}</b>{" "}
          <span>{t.tournament.steps[result](opponent && t.format.isolate(opponent))}</span>
        </li>
      ))}
  </ol>
);
