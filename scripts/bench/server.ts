import { parseArgs } from "node:util";
import { runCommand, UsageError } from "../../src/cli/command";
import { measureBrowserContest } from "./browser-contest";
import { measureCommand } from "./command";
import { measureContest } from "./contest";
import { measureFirstMove } from "./first-move";
import { measureGivingWay } from "./giving-way";
import { measureLongRoom, measureMoves, measurePush } from "./moves";
import { describeMachine } from "./report";
import { withRig } from "./rig";
import { measureRoutes } from "./routes";
import { measureTournament } from "./tournament";

const PARTS: Record<string, () => Promise<void>> = {
  moves: measureMoves,
  command: () => withRig(measureCommand),
  push: () => withRig(measurePush),
  "long-room": () => withRig(measureLongRoom),
  routes: () => withRig(measureRoutes),
  tournament: measureTournament,
  "giving-way": measureGivingWay,
  contest: measureContest,
  python: measureBrowserContest,
  "first-move": measureFirstMove,
};

await runCommand(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  const names = Object.keys(PARTS);
  if (positionals.some((part) => !names.includes(part)))
    throw new UsageError(`Usage: npm run bench -- [${names.join("] [")}]`);

  describeMachine();
  for (const part of positionals.length > 0 ? positionals : names) await PARTS[part]();
});
