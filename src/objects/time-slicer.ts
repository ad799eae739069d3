import type { Work } from "../engine/work";

const SLICE_MS = 20;

/**
 * Gives long computations one short slice each in turn, with a pause before each slice. The local runtime has one
 * thread for all objects, and there a move waits for about one slice, however many computations are under way.
 */
export class TimeSlicer {
  private last: Promise<unknown> = Promise.resolve();

  async finish<Result>(work: Work<Result>): Promise<Result> {
    for (;;) {
      const step = await this.queueSlice(work);
      if (step.done) return step.value;
    }
  }

  /** Runs it until it is done, or that time has come. */
  async advance(work: Work<unknown>, until: number): Promise<void> {
    while (!(await this.queueSlice(work)).done && Date.now() < until);
  }

  private queueSlice<Result>(work: Work<Result>): Promise<IteratorResult<number, Result>> {
    const slice = this.last.then(() => scheduler.wait(1)).then(() => runSlice(work));
    this.last = slice.catch(() => undefined);
    return slice;
  }
}

/** It ends by the work's own estimate, or by the clock where that runs. */
function runSlice<Result>(work: Work<Result>): IteratorResult<number, Result> {
  const end = performance.now() + SLICE_MS;
  for (let spent = 0; ; ) {
    const step = work.next();
    if (step.done) return step;
    spent += step.value;
    if (spent >= SLICE_MS || performance.now() >= end) return step;
  }
}
