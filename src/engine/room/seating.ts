import { type NameRefusal, parseName } from "../names";
import { makeSecret, type Random } from "../random";
import { isRefusal } from "../refusal";
import { mapPair, SEATS, withSeat } from "../seats";
import { hasFreeSeat, makePerson, personIn, type Room, type RoomRefusal, seatOf, type Visitor } from "./room";

export function join(
  room: Room,
  visitor: Visitor,
  typedName: string | undefined,
  random: Random,
): Room | RoomRefusal | NameRefusal {
  if (seatOf(room, visitor.id) !== null) return room;
  if (!hasFreeSeat(room)) return { refused: "room_full" };
  if (room.isStopped) return { refused: "not_playing" };
  const name = parseName(typedName);
  if (isRefusal(name)) return name;
  const guest = makePerson({ id: visitor.id, name: name ?? visitor.name }, random);
  return { ...room, seats: withSeat(room.seats, 1, guest) };
}

/** Hands the seats with this token to the visitor, and gives them a new token. */
export function claim(room: Room, visitor: Visitor, token: string, random: Random): Room | RoomRefusal {
  const claimed = SEATS.find((seat) => personIn(room, seat)?.token === token);
  if (claimed === undefined) return { refused: "spent_token" };
  if ((seatOf(room, visitor.id) ?? claimed) !== claimed) return { refused: "already_seated" };
  const newToken = makeSecret(random);
  const seats = mapPair(room.seats, (occupant) =>
    occupant.kind === "person" && occupant.token === token
      ? { ...occupant, id: visitor.id, token: newToken }
      : occupant,
  );
  return withCurrentName({ ...room, seats }, { id: visitor.id, name: visitor.name ?? undefined });
}

/** A name lives in its owner's cookie. The seat keeps a copy for the others to see. */
export function withCurrentName(room: Room, { id, name }: Visitor): Room {
  const seat = seatOf(room, id);
  if (seat === null || name === undefined) return room;
  const person = personIn(room, seat);
  return !person || person.name === name ? room : { ...room, seats: withSeat(room.seats, seat, { ...person, name }) };
}
