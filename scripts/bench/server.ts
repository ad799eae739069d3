import { parseArgs } from "node:util";
import { runCommand, UsageError } from "../command";
import { measureFirstMove } from "./first-move";
import { measureLongRoom, measureMoves, measurePush } from "./moves";
import { describeMachine } from "./report";
import { type Rig, startRig } from "./rig";
import { measureRoutes } from "./routes";

const PARTS: Record<string, (rig: Rig) => Promise<void>> = {
  moves: measureMoves,
  push: measurePush,
  "long-room": measureLongRoom,
  routes: measureRoutes,
  "first-move": measureFirstMove,
};

await runCommand(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  const names = Object.keys(PARTS);
  if (positionals.some((part) => !names.includes(part)))
    throw new UsageError(`Usage: npm run bench -- [${names.join("] [")}]`);

  describeMachine();
  const rig = await startRig();
  try {
    for (const part of positionals.length > 0 ? positionals : names) await PARTS[part](rig);
  } finally {
    await rig.dispose();
  }
});
