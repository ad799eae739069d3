import type { Random } from "./random";
import type { Refused } from "./refusal";

/** All that the engine knows of the world outside. */
export interface Environment {
  /** In milliseconds since 1970. */
  now: number;
  random: Random;
  /** When the server last started, where that is known. */
  startedAt?: number;
}

/** News for another room or tournament. It may arrive twice, and a later one to the same address replaces it. */
export interface OutboxMessage<Body> {
  to: string;
  body: Body;
}

export interface Change<State, Body> {
  /** The very same object if nothing changed. */
  state: State;
  messages: OutboxMessage<Body>[];
}

/** A room and a tournament are both pure functions of this shape. Nothing that is passed in is altered. */
export interface Rules<State, Command, Body, Reason extends Refused> {
  act: (state: State, command: Command, environment: Environment) => Change<State, Body> | Reason;
  /** When it next needs a `wake` command, if ever. */
  wakeTimeOf: (state: State, now: number) => number | null;
  /** When it is to be deleted. */
  expiryOf: (state: State) => number;
}
