import type { Work } from "../engine/work";

const SLICE_MS = 20;

/** On Cloudflare the clock stands still during a computation, so a slice is also bounded by its steps. */
const MAX_STEPS = 500;

/**
 * Gives long computations one short slice each in turn, with a pause before each slice. The local runtime has one
 * thread for all objects, and there a move waits for about one slice, however many computations are under way.
 */
export class Turns {
  private last: Promise<unknown> = Promise.resolve();

  async finish<Result>(work: Work<Result>): Promise<Result> {
    for (;;) {
      const step = await this.takeTurn(work);
      if (step.done) return step.value;
    }
  }

  /** Until it is done, or that time has come. */
  async advance(work: Work<unknown>, until: number): Promise<void> {
    while (!(await this.takeTurn(work)).done && Date.now() < until);
  }

  private takeTurn<Result>(work: Work<Result>): Promise<IteratorResult<void, Result>> {
    const turn = this.last.then(() => scheduler.wait(1)).then(() => runSlice(work));
    this.last = turn.catch(() => undefined);
    return turn;
  }
}

function runSlice<Result>(work: Work<Result>): IteratorResult<void, Result> {
  const end = performance.now() + SLICE_MS;
  let step = work.next();
  for (let steps = 1; !step.done && steps < MAX_STEPS && performance.now() < end; steps++) step = work.next();
  return step;
}
