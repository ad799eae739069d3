import { makeSecret, type Random } from "../random";
import type { ResultMessage } from "../room/room";
import type { Pair, Seat } from "../seats";
import { addCounts } from "../tally";
import { modeOf } from "./modes";
import { rankPlayers } from "./ranking";
import type { GamesTournament, Moment, Pairing, Player, Winner } from "./tournament";
import { withPlayer } from "./tournament";

// A tournament's game is paired, booked with its room, announced to its players, and then given its result.

const FINISHED_GAMES_KEPT = 100;

export function withNewGames(before: GamesTournament, moment: Moment): GamesTournament {
  const { random } = moment;
  const { tournament, pairs } = modeOf(before).pair(before, moment, () => rankPlayers(before));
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

/** Players are sent to a room only once it is there. */
export function withAnnounced(tournament: GamesTournament, room: string): GamesTournament {
  const game = tournament.games.find((each) => each.room === room && each.winner === null);
  if (!game) return tournament;
  const games = tournament.games.map((each) => (each === game ? { ...game, isAnnounced: true } : each));
  return game.players.reduce((each, id) => withPlayer(each, id, () => ({ room })), { ...tournament, games });
}

/** A result counts only while its game is under way, so one that arrives twice counts once. */
export function withResult(
  before: GamesTournament,
  room: string,
  result: ResultMessage,
  { now, revision }: Moment,
): GamesTournament {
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
      ...(isReady && { readyAt: revision, waitingSince: now }),
      state: player.hasLeft ? "resting" : isReady ? "ready" : mode.stateAfter(winner === player.id),
      room: null,
      isReadyAfterGame: false,
      hasMoved: player.hasMoved || result.moved[seat],
      scoredAt: count === "wins" || count === "draws" ? revision : player.scoredAt,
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
