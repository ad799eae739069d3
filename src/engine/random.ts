/** A source of numbers in [0, 1). The engine has no randomness of its own. */
export type Random = () => number;

/** A repeatable source: a Weyl sequence through an integer hash, started from a hash of the seed. */
export function seededRandom(seed: string | number): Random {
  let state = 0;
  for (const character of String(seed)) state = scramble(state + character.charCodeAt(0));
  return () => {
    state = (state + 0x9e3779b9) | 0;
    return scramble(state) / 2 ** 32;
  };
}

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return (twice ^ (twice >>> 16)) >>> 0;
}

export function pick<Item>(items: readonly Item[], random: Random): Item {
  return items[Math.floor(random() * items.length)];
}

export function shuffle<Item>(items: readonly Item[], random: Random): Item[] {
  const keyed = items.map((item) => ({ item, key: random() }));
  return keyed.sort((a, b) => a.key - b.key).map(({ item }) => item);
}

/** An index, chosen with the given probabilities. */
export function draw(chances: readonly number[], random: Random): number {
  let left = random();
  for (let index = 0; index < chances.length; index++) {
    left -= chances[index];
    if (left < 0) return index;
  }
  // Rounding can leave the sum just short of 1.
  return chances.findLastIndex((chance) => chance > 0);
}

/** 128 bits as 32 hex digits: the form of room ids, visitor ids, seat tokens and salts. */
export function makeSecret(random: Random): string {
  let digits = "";
  while (digits.length < 32) {
    digits += Math.floor(random() * 2 ** 16)
      .toString(16)
      .padStart(4, "0");
  }
  return digits;
}

export function isSecret(text: string | undefined): text is string {
  return text !== undefined && /^[0-9a-f]{32}$/.test(text);
}
