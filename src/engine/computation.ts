/**
 * A long computation that pauses now and then, so that other requests can go first. It yields an estimate of the
 * milliseconds since its last pause, because on Cloudflare the clock stands still during a computation.
 */
export type Computation<Result> = Generator<number, Result>;

/** Runs a computation to its end, with no pause. */
export function finish<Result>(work: Computation<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
