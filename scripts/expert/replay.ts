import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { runCommand, UsageError } from "../../src/cli/command";
import { LEVELS } from "../../src/engine/game";
import { STRATEGIES } from "../../src/engine/rps/strategies";
import { readMatches } from "./matches";
import { edgeOf, habitsFound, replayMatch } from "./score";

await runCommand(() => {
  const { positionals } = parseArgs({ allowPositionals: true });
  if (positionals.length !== 1) throw new UsageError("Usage: npm run -s replay -- FILE.csv");
  // npm runs scripts from the project's root, wherever it was called from.
  const matches = readMatches(resolve(process.env.INIT_CWD ?? ".", positionals[0]));
  const edges = LEVELS.map((level) => edgeOf(matches.map((match) => replayMatch(STRATEGIES[level], match))));

  console.log(`${matches.length} matches, ${matches.flat().length} rounds. Win % less loss %:`);
  console.log("           first 20   whole");
  edges.forEach(({ first20, whole }, index) => {
    console.log(LEVELS[index].padEnd(8), first20.toFixed(1).padStart(10), whole.toFixed(1).padStart(7));
  });
  console.log("A recording cannot adapt, so a replay flatters every predictor.");
  const habits = habitsFound(matches);
  console.log(
    `The challenge's verdict finds a clear habit in ${habits.found} of ${habits.outOf} matches of 20 rounds or more.`,
  );
  console.log(JSON.stringify(edges[LEVELS.indexOf("expert")]));
});
