/** Stays with a throw that has just tied, and otherwise picks at random. */
export function choose(mine, theirs) {
  if (mine.length > 0 && mine.at(-1) === theirs.at(-1)) return mine.at(-1);
  return ["rock", "paper", "scissors"][Math.floor(3 * Math.random())];
}
