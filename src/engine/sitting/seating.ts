import { parseName } from "../names";
import type { Random } from "../random";
import { isRefusal, type Refusal } from "../refusal";
import { SEATS, withSeat } from "../seats";
import { hasFreeSeat, makeOccupant, type Sitting, seatOf, type Visitor } from "./sitting";

export function join(
  sitting: Sitting,
  visitor: Visitor,
  typedName: string | undefined,
  random: Random,
): Sitting | Refusal {
  if (seatOf(sitting, visitor.id) !== null) return sitting;
  if (!hasFreeSeat(sitting)) return { refused: "room_full" };
  if (sitting.stopped) return { refused: "not_playing" };
  const name = parseName(typedName);
  if (isRefusal(name)) return name;
  const guest = makeOccupant({ id: visitor.id, name: name ?? visitor.name }, random);
  return { ...sitting, occupants: withSeat(sitting.occupants, 1, guest) };
}

/** Hands the seat with this token to the visitor, and gives it a new token. */
export function claim(sitting: Sitting, visitor: Visitor, token: string, random: Random): Sitting | Refusal {
  const seat = SEATS.find((candidate) => sitting.occupants[candidate]?.token === token);
  if (seat === undefined) return { refused: "spent_token" };
  const held = seatOf(sitting, visitor.id);
  if (held !== null && held !== seat) return { refused: "already_seated" };
  const name = visitor.name ?? sitting.occupants[seat]?.name;
  const occupant = makeOccupant({ id: visitor.id, name }, random);
  return { ...sitting, occupants: withSeat(sitting.occupants, seat, occupant) };
}

/** A name lives in its owner's cookie. The seat keeps a copy for the others to see. */
export function withCurrentName(sitting: Sitting, { id, name }: Visitor): Sitting {
  const seat = seatOf(sitting, id);
  if (seat === null || name === undefined) return sitting;
  const occupant = sitting.occupants[seat];
  if (occupant === null || occupant.name === name) return sitting;
  return { ...sitting, occupants: withSeat(sitting.occupants, seat, { ...occupant, name }) };
}
