export function range(length: number): number[] {
  const numbers: number[] = [];
  while (numbers.length < length) numbers.push(numbers.length);
  return numbers;
}

export function zeros(length: number): number[] {
  return new Array<number>(length).fill(0);
}

export function sum(values: readonly number[]): number {
  let total = 0;
  for (let index = 0; index < values.length; index++) total += values[index];
  return total;
}

/** Counts as shares of their total. With nothing counted, the shares are even. */
export function shares(counts: readonly number[]): number[] {
  const total = sum(counts);
  return counts.map((count) => (total > 0 ? count / total : 1 / counts.length));
}

export function softmax(scores: readonly number[], sharpness = 1): number[] {
  const top = Math.max(...scores);
  return shares(scores.map((score) => Math.exp((score - top) * sharpness)));
}

/** The first index of the largest value. */
export function argmax(values: ArrayLike<number>): number {
  let best = 0;
  for (let index = 1; index < values.length; index++) if (values[index] > values[best]) best = index;
  return best;
}

/** Every item with the highest score. Scores that differ only by rounding are tied. */
export function allBest<Item>(items: readonly Item[], score: (item: Item) => number): Item[] {
  const scores = items.map(score);
  const top = Math.max(...scores);
  return items.filter((_, index) => scores[index] > top - 1e-9);
}

/** Whole percentages that add up as their shares do: those that are rounded down most get the points left over. */
export function percentages(shares: readonly number[]): number[] {
  const floors = shares.map((share) => Math.floor(100 * share));
  const byRemainder = range(shares.length).sort((a, b) => 100 * (shares[b] - shares[a]) - (floors[b] - floors[a]));
  const roundedUp = byRemainder.slice(0, Math.round(100 * sum(shares)) - sum(floors));
  return floors.map((floor, index) => floor + Number(roundedUp.includes(index)));
}
