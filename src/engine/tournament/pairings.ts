import { makeSecret, type Random } from "../random";
import type { Booking } from "../room/booking";
import type { Result } from "../room/room";
import { makeChoice } from "../room/settings";
import type { OutboxMessage } from "../rules";
import { mapPair, type Pair } from "../seats";
import { modeOf, rankPlayers } from "./modes";
import type { Pairing, Player, Tournament, Winner } from "./tournament";
import { playersById, withPlayer } from "./tournament";

// A game's life, as the tournament sees it: paired, booked with its room, announced, and reported.

const FINISHED_GAMES_KEPT = 100;

export function withNewGames(before: Tournament, random: Random): Tournament {
  const { tournament, pairs } = modeOf(before).pair(before, () => rankPlayers(before));
  if (tournament.phase !== "playing" || pairs.length === 0) return tournament;

  const games = pairs.map(
    (pair): Pairing => ({
      room: makeSecret(random),
      players: chooseSeats(pair, random),
      winner: null,
      isAnnounced: false,
    }),
  );
  const gameOf = new Map(games.flatMap((game) => game.players.map((id) => [id, game])));
  const players = tournament.players.map((player): Player => {
    const [first, second] = gameOf.get(player.id)?.players ?? [];
    if (!first || !second) return player;
    const [lastOpponent, start] = player.id === first ? [second, 1] : [first, -1];
    return { ...player, state: "playing", lastOpponent, starts: player.starts + start };
  });
  return { ...tournament, players, games: [...tournament.games, ...games] };
}

/** Whoever has moved first less often does so now. */
function chooseSeats([a, b]: Pair<Player>, random: Random): Pair<number> {
  return (a.starts - b.starts || random() - 0.5) < 0 ? [a.id, b.id] : [b.id, a.id];
}

/** The games that are new, and those whose rooms must hear that a player has left or been removed. */
export function gamesToBook(before: Tournament, after: Tournament): Pairing[] {
  const known = new Set(before.games.map(({ room }) => room));
  const [was, is] = [playersById(before), playersById(after)];
  const hasChanged = (id: number, isUnderWay: boolean): boolean =>
    was.get(id)?.visitor !== is.get(id)?.visitor || (isUnderWay && was.get(id)?.hasLeft !== is.get(id)?.hasLeft);
  return after.games.filter(
    ({ room, players, winner }) => !known.has(room) || players.some((id) => hasChanged(id, winner === null)),
  );
}

/** What these games' rooms need to know now. */
export function bookingsOf(tournament: Tournament, games: Pairing[]): OutboxMessage<Booking>[] {
  const { code, settings } = tournament;
  const ranked = games.length > 0 ? rankPlayers(tournament) : [];
  return games.map(({ room, players, isAnnounced }) => {
    const ranks = mapPair(players, (id) => 1 + ranked.findIndex((player) => player.id === id));
    const seats = mapPair(ranks, (place) => {
      const { visitor, name, hasLeft } = ranked[place - 1] ?? {};
      return visitor ? { visitor, name, hasLeft } : null;
    });
    const terms = { code, ranks, clockMs: 1000 * settings.clock, needsWinner: modeOf(tournament).needsWinner };
    return { to: room, body: { choice: makeChoice(settings.game, settings.options), terms, seats, isAnnounced } };
  });
}

/** Players are sent to a room only once it is there. */
export function withAnnounced(tournament: Tournament, room: string): Tournament {
  const game = tournament.games.find((each) => each.room === room && each.winner === null);
  if (!game) return tournament;
  const games = tournament.games.map((each) => (each === game ? { ...game, isAnnounced: true } : each));
  return game.players.reduce((each, id) => withPlayer(each, id, () => ({ room })), { ...tournament, games });
}

/** A result counts only while its game is under way, so one that arrives twice counts once. */
export function withResult(before: Tournament, room: string, { outcome, by }: Result): Tournament {
  const game = before.games.find((each) => each.room === room && each.winner === null);
  // Nobody loses on the clock of a game that they were never sent to. Its booking is still in the outbox, and restarts it.
  if (!game || (!game.isAnnounced && (by === "clock" || by === "lot"))) return before;
  const winner: Winner = outcome !== "tie" ? game.players[outcome] : by === "clock" ? "none" : "draw";
  const score = (player: Player): Partial<Player> => {
    const state = modeOf(before).stateAfter(winner === player.id);
    const count = winner === player.id ? "wins" : winner === "draw" ? "draws" : "losses";
    const scoredAt = count === "losses" ? player.scoredAt : before.revision;
    return { state, room: null, scoredAt, [count]: player[count] + 1 };
  };
  const tournament = game.players.reduce((each, id) => withPlayer(each, id, score), before);

  const others = before.games.filter((each) => each !== game);
  const finished = [...others.filter((each) => each.winner !== null), { ...game, winner, isAnnounced: true }];
  const games = [...finished.slice(-FINISHED_GAMES_KEPT), ...others.filter((each) => each.winner === null)];
  return { ...tournament, games };
}
