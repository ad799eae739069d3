import type { Fields } from "../fields";
import type { Vocabulary } from "../game";
import type { AnyGame } from "../games";
import type { Random } from "../random";
import { isRefusal } from "../refusal";
import { otherSeat, type Seat, withSeat } from "../seats";
import { addOutcome, EMPTY_TALLY } from "../tally";
import {
  gameIn,
  type Result,
  type Room,
  type RoomRefusal,
  seatsOf,
  seatsToMove,
  startPlay,
  statusOf,
  withState,
} from "./room";
import { type GameChoice, isChallenge, isSameGame, parseGameChoice } from "./settings";

/** A longer move is not read at all, so that it costs no more to refuse. */
const LONGEST_MOVE = 100;

export function move(room: Room, visitorId: string, text: string, vocabulary: Vocabulary): Room | RoomRefusal {
  if (statusOf(room) !== "playing") return { refused: "not_playing" };
  const { game } = room.settings;
  const { outOfTurn, parseMove } = gameIn(room);
  const seat = seatToMoveOf(room, visitorId);
  if (seat === undefined) return { refused: "out_of_turn", game, cause: outOfTurn };
  const parsed = parseMove(room.state, text.trim().length > LONGEST_MOVE ? "" : text.trim(), vocabulary);
  return isRefusal(parsed) ? { refused: "illegal_move", game, cause: parsed } : withMove(room, seat, parsed);
}

/** At one screen, the side to move resigns. */
export function resign(room: Room, visitorId: string): Room | RoomRefusal {
  if (statusOf(room) !== "playing") return { refused: "not_playing" };
  if (!gameIn(room).canResign) return { refused: "cannot_resign" };
  const seat = seatToMoveOf(room, visitorId) ?? seatsOf(room, visitorId)[0];
  return { ...withResult(room, { outcome: otherSeat(seat), by: "resignation" }), turn: room.turn + 1 };
}

/** At one screen, the side that moved last takes its move back. */
export function undo(room: Room, visitorId: string): Room | RoomRefusal {
  if (statusOf(room) !== "playing") return { refused: "not_playing" };
  const held = seatsOf(room, visitorId);
  const seat = held.find((own) => !seatsToMove(room).includes(own)) ?? held[0];
  const state = allowsHelp(room) ? gameIn(room).undo?.(room.state, seat) : null;
  return state ? { ...withState(room, state), turn: room.turn + 1 } : { refused: "nothing_to_undo" };
}

/** Hints and undo would be cheating against a friend. */
export function allowsHelp({ settings }: Room): boolean {
  return settings.opponent !== "friend";
}

/** In a tournament, to stop is to lose. */
export function stop(room: Room, seat: Seat): Room {
  if (room.tournament)
    return room.result ? room : { ...withResult(room, { outcome: otherSeat(seat), by: "leaving" }), stoppedBy: seat };
  if (room.isStopped) return room;
  const stopped: Room = { ...room, isStopped: true, stoppedBy: seat, offers: [null, null] };
  // Cancelling an invitation also cancels the host's word on who will answer it.
  return room.keepsScore ? { ...stopped, keepsScore: false } : stopped;
}

/** The computer moves as soon as it may. In a simultaneous game, that is before the player does. */
export function withBotMove(room: Room, random: Random): Room {
  const bot = room.seats[1];
  if (bot.kind !== "bot" || !seatsToMove(room).includes(1)) return room;
  const game = gameIn(room);
  const { move, memory } = game.bot(bot.level, game.view(room.state, 1), bot.memory, random);
  return withMove({ ...room, seats: withSeat(room.seats, 1, { ...bot, memory }) }, 1, move);
}

export function seatToMoveOf(room: Room, visitorId: string): Seat | undefined {
  return seatsToMove(room).find((seat) => seatsOf(room, visitorId).includes(seat));
}

/** The one way in which a move is made, by a person or by the computer. */
function withMove(before: Room, seat: Seat, move: AnyGame["move"]): Room {
  const game = gameIn(before);
  const { state, endsTurn, round } = game.apply(before.state, seat, move);
  const tally = round === undefined ? before.tally : addOutcome(before.tally, round);
  const room = { ...withState(before, state), tally, turn: before.turn + (endsTurn ? 1 : 0) };
  const outcome = game.outcome(state);
  return outcome === null ? room : withResult(room, { outcome, by: "play" });
}

export function withResult(room: Room, result: Result): Room {
  const tally = gameIn(room).counts === "games" ? addOutcome(room.tally, result.outcome) : room.tally;
  const lastScore = gameIn(room).roundsOf?.(gameIn(room).view(room.state, null)).wins;
  const { earlierScores = [], lastScore: before } = room;
  const earlier = before && isChallenge(room.settings) && { earlierScores: [...earlierScores, before] };
  return { ...room, ...earlier, result, tally, lastScore, series: addOutcome(room.series, result.outcome) };
}

/** Starts the next game. Friends may name another, and it starts once both have asked for the same one. */
export function again(room: Room, seat: Seat, fields: Fields): Room | RoomRefusal {
  if (!room.result && !room.isStopped) return { refused: "not_over" };
  const isFriendly = room.settings.opponent === "friend";
  const choice = isFriendly && fields.game ? parseGameChoice(fields) : room.settings;
  if (isRefusal(choice)) return choice;

  const own = room.offers[seat];
  const theirs = room.offers[otherSeat(seat)];
  const mustAsk = isFriendly && room.seats[otherSeat(seat)].kind === "person";
  if (!mustAsk || (theirs && isSameGame(theirs, choice))) return startGame(room, choice);
  return own && isSameGame(own, choice) ? room : { ...room, offers: withSeat(room.offers, seat, choice) };
}

export function startGame(room: Room, choice: GameChoice): Room {
  const isChange = choice.game !== room.settings.game;
  return {
    ...room,
    ...startPlay({ ...choice, opponent: room.settings.opponent }, isChange ? null : room.state),
    tally: isChange ? EMPTY_TALLY : room.tally,
    hasChangedGame: isChange || room.hasChangedGame,
    result: null,
    isStopped: false,
    stoppedBy: null,
    offers: [null, null],
    turn: room.turn + 1,
  };
}
