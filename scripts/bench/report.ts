import { range } from "../../src/engine/numbers";

export function percentile(samples: readonly number[], share: number): number {
  return samples.toSorted((a, b) => a - b)[Math.min(samples.length - 1, Math.floor(share * samples.length))];
}

export function median(samples: readonly number[]): number {
  return percentile(samples, 0.5);
}

/** The times are in milliseconds. */
export async function timed(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function heading(title: string): void {
  console.log(`\n${title}`);
}

export function report(measure: string, value: number, unit: string, detail = ""): void {
  console.log(`  ${measure.padEnd(52)}${`${Number(value.toFixed(2))}${unit}`.padStart(10)}  ${detail}`.trimEnd());
}

/** Measures two things by turns, so that changes in the machine's speed affect both. The ratio is the median over the rounds. */
export async function compare(
  ours: () => Promise<number>,
  theirs: () => Promise<number>,
  rounds = 15,
): Promise<{ ratio: number; detail: string }> {
  const pairs: [number, number][] = [];
  for (const round of range(rounds)) {
    const first = await (round % 2 === 0 ? ours : theirs)();
    const second = await (round % 2 === 0 ? theirs : ours)();
    pairs.push(round % 2 === 0 ? [first, second] : [second, first]);
  }
  const typical = (side: 0 | 1): number => Number(median(pairs.map((pair) => pair[side])).toPrecision(3));
  return { ratio: median(pairs.map(([a, b]) => a / b)), detail: `${typical(0)} against ${typical(1)}` };
}
