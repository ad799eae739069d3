import type { FieldRefusal, Fields } from "../fields";
import { gameOf } from "../games";
import { isRefusal } from "../refusal";
import { otherSeat, type Seat, withSeat } from "../seats";
import { EMPTY_TALLY } from "../tally";
import type { Room, RoomRefusal } from "./room";
import { type GameChoice, isSameGame, parseGameChoice } from "./settings";

/** Starts the next game. Friends may name another, and it starts once both have asked for the same one. */
export function again(room: Room, seat: Seat, fields: Fields): Room | RoomRefusal | FieldRefusal {
  if (!room.result && !room.isStopped) return { refused: "not_over" };
  const isFriendly = room.settings.opponent === "friend";
  const choice = isFriendly && fields.game ? parseGameChoice(fields) : room.settings;
  if (isRefusal(choice)) return choice;

  const [own, theirs] = [room.offers[seat], room.offers[otherSeat(seat)]];
  const mustAsk = isFriendly && room.seats[otherSeat(seat)].kind === "person";
  if (!mustAsk || (theirs && isSameGame(theirs, choice))) return startGame(room, choice);
  return own && isSameGame(own, choice) ? room : { ...room, offers: withSeat(room.offers, seat, choice) };
}

export function startGame(room: Room, { game, options }: GameChoice): Room {
  const isChange = game !== room.settings.game;
  return {
    ...room,
    settings: { ...room.settings, game, options },
    state: gameOf(game).start(options, isChange ? null : room.state),
    tally: isChange ? EMPTY_TALLY : room.tally,
    result: null,
    isStopped: false,
    stoppedBy: null,
    offers: [null, null],
    turn: room.turn + 1,
  };
}
