import type { Reply } from "./program";

/**
 * One program's replies on a board with few positions. Its proof and all its matches share them, so it works out each
 * only once. It is a plain map, since it travels to whichever thread plays the next match.
 */
export type AnswerTable = Map<string, Reply>;

/** A reply that drew on chance is kept for one game's number, and any other for every game. */
export async function answerFrom(
  table: AnswerTable,
  position: string,
  game: number,
  ask: () => Promise<Reply>,
): Promise<Reply> {
  const inThisGame = `${game} ${position}`;
  const known = table.get(position) ?? table.get(inThisGame);
  if (known) return known;
  const reply = await ask();
  // The clock's verdict may be the machine's doing, so the position has to be asked again.
  if (reply.said.fault?.kind !== "tooSlow") table.set(reply.said.usedChance ? inThisGame : position, reply);
  return reply;
}
