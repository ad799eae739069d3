export type Seat = 0 | 1;
export const SEATS: readonly Seat[] = [0, 1];

/** One value for each seat. */
export type Pair<Value> = readonly [Value, Value];

/** The winning seat, or a tie. */
export type Outcome = Seat | "tie";

export function otherSeat(seat: Seat): Seat {
  return seat === 0 ? 1 : 0;
}

export function mapPair<From, To>(pair: Pair<From>, change: (value: From, seat: Seat) => To): Pair<To> {
  return [change(pair[0], 0), change(pair[1], 1)];
}

export function withSeat<Value>(pair: Pair<Value>, seat: Seat, value: Value): Pair<Value> {
  return seat === 0 ? [value, pair[1]] : [pair[0], value];
}
