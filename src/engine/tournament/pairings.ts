import { makeSecret, type Random } from "../random";
import type { Result } from "../room/room";
import { mapPair, type Pair } from "../seats";
import { modeOf } from "./modes";
import { rank } from "./standings";
import { type Letter, type Pairing, type Player, type Tournament, type Winner, withPlayer } from "./tournament";

// A game's life, as the tournament sees it: paired, written to its room, opened, and reported.

const FINISHED_GAMES_KEPT = 100;

export function withNewGames(before: Tournament, random: Random): Tournament {
  const { tournament, pairs } = modeOf(before).pair(before, () => rank(before));
  if (tournament.phase !== "playing" || pairs.length === 0) return tournament;

  const games = pairs.map(
    (pair): Pairing => ({ room: makeSecret(random), players: seat(pair, random), winner: null, isOpen: false }),
  );
  const gameOf = new Map(games.flatMap((game) => game.players.map((id) => [id, game])));
  const players = tournament.players.map((player): Player => {
    const [first, second] = gameOf.get(player.id)?.players ?? [];
    if (!first || !second) return player;
    const [lastOpponent, start] = player.id === first ? [second, 1] : [first, -1];
    return { ...player, state: "playing", lastOpponent, starts: player.starts + start };
  });
  return withLetters({ ...tournament, players, games: [...tournament.games, ...games] }, games);
}

/** Whoever has moved first less often does so now. */
function seat([a, b]: Pair<Player>, random: Random): Pair<number> {
  return (a.starts - b.starts || random() - 0.5) < 0 ? [a.id, b.id] : [b.id, a.id];
}

/** Puts in the outbox what these games' rooms need to know now. */
export function withLetters(tournament: Tournament, games: Pairing[]): Tournament {
  if (games.length === 0) return tournament;
  const { code, settings, revision } = tournament;
  const ranked = rank(tournament);
  const letters = games.map(({ room, players, isOpen }): Letter => {
    const ranks = mapPair(players, (id) => 1 + ranked.findIndex((player) => player.id === id));
    const seats = mapPair(ranks, (place) => {
      const { visitor, name, hasLeft } = ranked[place - 1] ?? {};
      return visitor ? { visitor, name, hasLeft } : null;
    });
    const terms = { code, ranks, clockMs: 1000 * settings.clock, needsWinner: modeOf(tournament).needsWinner };
    return {
      room,
      revision,
      wasOpen: isOpen,
      booking: { game: settings.game, options: settings.options, terms, seats },
    };
  });
  const others = tournament.outbox.filter((letter) => !games.some(({ room }) => room === letter.room));
  return { ...tournament, outbox: [...others, ...letters] };
}

/** Players are sent to a room only once it is there. */
export function withDelivered(tournament: Tournament, delivered: Pick<Letter, "room" | "revision">[]): Tournament {
  const revisions = new Map(delivered.map(({ room, revision }) => [room, revision]));
  const opened = tournament.games.filter(
    ({ room, isOpen, winner }) => revisions.has(room) && !isOpen && winner === null,
  );
  const roomOf = new Map(opened.flatMap(({ room, players }) => players.map((id) => [id, room])));
  return {
    ...tournament,
    outbox: tournament.outbox.filter(({ room, revision }) => revisions.get(room) !== revision),
    games: tournament.games.map((game) => (revisions.has(game.room) ? { ...game, isOpen: true } : game)),
    players: tournament.players.map((player) => {
      const room = roomOf.get(player.id);
      return room ? { ...player, room } : player;
    }),
  };
}

/** A result counts only while its game is under way, so one that arrives twice counts once. */
export function withResult(before: Tournament, room: string, { outcome, by }: Result): Tournament {
  const game = before.games.find((each) => each.room === room && each.winner === null);
  if (!game) return before;
  const winner: Winner = outcome !== "tie" ? game.players[outcome] : by === "clock" ? "none" : "draw";
  const score = (player: Player): Partial<Player> => {
    const state = modeOf(before).stateAfter(winner === player.id);
    const count = winner === player.id ? "wins" : winner === "draw" ? "draws" : "losses";
    const scoredAt = count === "losses" ? player.scoredAt : before.revision;
    return { state, room: null, scoredAt, [count]: player[count] + 1 };
  };
  const tournament = game.players.reduce((each, id) => withPlayer(each, id, score), before);

  const others = before.games.filter((each) => each !== game);
  const finished = [...others.filter((each) => each.winner !== null), { ...game, winner, isOpen: true }];
  const games = [...finished.slice(-FINISHED_GAMES_KEPT), ...others.filter((each) => each.winner === null)];
  return { ...tournament, games };
}
