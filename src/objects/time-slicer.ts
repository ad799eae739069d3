import type { Computation } from "../engine/computation";

const SLICE_MS = 20;

/**
 * Gives long computations one short slice each in turn, with a pause before each slice. The local runtime has one
 * thread for all objects, and there a move waits for about one slice, however many computations are under way.
 */
export class TimeSlicer {
  private last: Promise<unknown> = Promise.resolve();

  async finish<Result>(work: Computation<Result>): Promise<Result> {
    for (;;) {
      const slice = await this.queueSlice(work);
      if (slice.done) return slice.value;
    }
  }

  /** Runs it until it is done, or has worked for this long by its own estimate, or has taken that long by the clock. */
  async advance(work: Computation<unknown>, milliseconds: number): Promise<void> {
    const end = Date.now() + milliseconds;
    for (let spent = 0; spent < milliseconds && Date.now() < end; ) {
      const slice = await this.queueSlice(work);
      if (slice.done) return;
      spent += slice.value;
    }
  }

  private queueSlice<Result>(work: Computation<Result>): Promise<IteratorResult<number, Result>> {
    const slice = this.last.then(() => scheduler.wait(1)).then(() => runSlice(work));
    this.last = slice.catch(() => undefined);
    return slice;
  }
}

/** Gives the result, or else the milliseconds spent. It ends by the work's own estimate, or by the clock where that runs. */
function runSlice<Result>(work: Computation<Result>): IteratorResult<number, Result> {
  const end = performance.now() + SLICE_MS;
  for (let spent = 0; ; ) {
    const step = work.next();
    if (step.done) return step;
    spent += step.value;
    if (spent >= SLICE_MS || performance.now() >= end) return { value: spent };
  }
}
