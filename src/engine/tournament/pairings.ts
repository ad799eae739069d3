import { makeSecret, type Random } from "../random";
import type { Booking } from "../room/booking";
import type { ResultMessage } from "../room/room";
import { makeChoice } from "../room/settings";
import type { Environment, OutboxMessage } from "../rules";
import type { Seat } from "../seats";
import { mapPair, type Pair } from "../seats";
import { addCounts } from "../tally";
import { modeOf } from "./modes";
import { rankPlayers } from "./ranking";
import type { GamesTournament, Pairing, Player, Winner } from "./tournament";
import { hasPlayed, playersById, withPlayer } from "./tournament";

// A tournament's game is paired, booked with its room, announced to its players, and then given its result.

const FINISHED_GAMES_KEPT = 100;

export function withNewGames(before: GamesTournament, { now, random }: Environment): GamesTournament {
  if (before.phase === "waiting" || before.phase === "over") return before;
  const { tournament, pairs } = modeOf(before).pair(before, now, () => rankPlayers(before));
  if (tournament.phase !== "playing" || tournament.pausedAt !== null || pairs.length === 0) return tournament;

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

/** The games that are new, and those whose rooms must be sent a pause, or that a player has gone or changed browser. */
export function gamesToBook(before: GamesTournament, after: GamesTournament): Pairing[] {
  const known = new Set(before.games.map(({ room }) => room));
  const [was, is] = [playersById(before), playersById(after)];
  const hasChanged = (id: number, isUnderWay: boolean): boolean =>
    was.get(id)?.visitor !== is.get(id)?.visitor || (isUnderWay && was.get(id)?.hasLeft !== is.get(id)?.hasLeft);
  const hasPaused = (before.pausedAt === null) !== (after.pausedAt === null);
  return after.games.filter(
    ({ room, players, winner }) =>
      !known.has(room) || (hasPaused && winner === null) || players.some((id) => hasChanged(id, winner === null)),
  );
}

/** What these games' rooms need to know now. */
export function bookingsOf(tournament: GamesTournament, games: Pairing[]): OutboxMessage<Booking>[] {
  const { code, settings, pausedAt, revision } = tournament;
  const pause = { isPaused: pausedAt !== null, revision };
  const ranked = games.length > 0 ? rankPlayers(tournament) : [];
  return games.map(({ room, players, isAnnounced }) => {
    const places = mapPair(players, (id) => ranked.findIndex((player) => player.id === id));
    const ranks = mapPair(places, (place) => (ranked[place] && hasPlayed(ranked[place]) ? place + 1 : null));
    const seats = mapPair(places, (place) => {
      const { visitor, name, hasLeft } = ranked[place] ?? {};
      return visitor ? { visitor, name, hasLeft } : null;
    });
    const terms = { code, ranks, clockMs: 1000 * settings.clock, needsWinner: modeOf(tournament).needsWinner };
    return {
      to: room,
      body: { choice: makeChoice(settings.game, settings.options), terms, seats, isAnnounced, pause },
    };
  });
}

/** Players are sent to a room only once it is there. */
export function withAnnounced(tournament: GamesTournament, room: string): GamesTournament {
  const game = tournament.games.find((each) => each.room === room && each.winner === null);
  if (!game) return tournament;
  const games = tournament.games.map((each) => (each === game ? { ...game, isAnnounced: true } : each));
  return game.players.reduce((each, id) => withPlayer(each, id, () => ({ room })), { ...tournament, games });
}

/** A result counts only while its game is under way, so one that arrives twice counts once. */
export function withResult(before: GamesTournament, room: string, result: ResultMessage, now: number): GamesTournament {
  const { outcome, by } = result;
  const game = before.games.find((each) => each.room === room && each.winner === null);
  // Nobody loses on the clock of a game that they were never sent to. Its booking is still in the outbox, and restarts it.
  if (!game || (!game.isAnnounced && (by === "clock" || by === "lot"))) return before;
  const winner: Winner = outcome !== "tie" ? game.players[outcome] : by === "clock" ? "none" : "draw";
  const score = (player: Player): Partial<Player> => {
    const seat = player.id === game.players[0] ? 0 : 1;
    const count = countFor(seat, result);
    const mode = modeOf(before);
    const isReady = mode.isDropIn && player.isReadyAfterGame;
    return {
      ...(count && { [count]: player[count] + 1 }),
      ...(isReady && { readyAt: before.revision, waitingSince: now }),
      state: player.hasLeft ? "resting" : isReady ? "ready" : mode.stateAfter(winner === player.id),
      room: null,
      isReadyAfterGame: false,
      hasMoved: player.hasMoved || result.moved[seat],
      scoredAt: count === "wins" || count === "draws" ? before.revision : player.scoredAt,
    };
  };
  const tournament = game.players.reduce((each, id) => withPlayer(each, id, score), before);

  const others = before.games.filter((each) => each !== game);
  const finished = [...others.filter((each) => each.winner !== null), { ...game, winner, isAnnounced: true }];
  const games = [...finished.slice(-FINISHED_GAMES_KEPT), ...others.filter((each) => each.winner === null)];
  return { ...tournament, games, counts: addCounts(before.counts, result.counts) };
}

/** A lot sends its winner through, but is no win: it is a draw if both played, and otherwise scores nothing. */
function countFor(seat: Seat, { outcome, by, moved }: ResultMessage): "wins" | "draws" | "losses" | null {
  if (by === "lot") return moved[0] && moved[1] ? "draws" : outcome === seat ? null : "losses";
  if (outcome === "tie") return by === "clock" ? "losses" : "draws";
  return outcome === seat ? "wins" : "losses";
}
