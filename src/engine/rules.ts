import type { Random } from "./random";
import type { Refused } from "./refusal";

/** The time and the randomness, which the engine is given so that it stays pure. */
export interface Environment {
  /** The time, in milliseconds since 1970. */
  now: number;
  random: Random;
  /** When the server last started, unless the room can tell that it was not down. */
  startedAt?: number;
}

/** For another room or class. Handling it is idempotent, and a later one to the same address replaces it. */
export interface OutboxMessage<Body> {
  to: string;
  body: Body;
}

/** A value to store beside the state, or with none, a key to delete. */
export type RecordWrite = [key: string, value: unknown];

export interface Change<State, Body> {
  /** The next state, which is the very same object if nothing changed. */
  state: State;
  messages: OutboxMessage<Body>[];
  /** They are saved together with the state. */
  records?: RecordWrite[];
}

/** A room and a class are both pure functions of this shape. Nothing that is passed in is altered. */
export interface Rules<State, Command, Body, Reason extends Refused> {
  act: (state: State, command: Command, environment: Environment) => Change<State, Body> | Reason;
  /** When the state next needs a `wake` command, if ever. */
  wakeTimeOf: (state: State, now: number) => number | null;
  /** When the state is to be deleted. */
  expiryOf: (state: State) => number;
}
