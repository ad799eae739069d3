/** A long computation that pauses every millisecond or so, so that whoever runs it can let other things go first. */
export type Work<Result> = Generator<void, Result>;

/** Runs it with no pause. */
export function finish<Result>(work: Work<Result>): Result {
  for (;;) {
    const step = work.next();
    if (step.done) return step.value;
  }
}
