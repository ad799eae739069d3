import { cpus } from "node:os";
import { parseArgs } from "node:util";
import { runCommand, UsageError } from "../../src/cli/command";
import { measureBoards, measureContest, measureStudents } from "./contest";
import { measureCube } from "./cube";
import { measureFirstMove } from "./first-move";
import { measureMoves } from "./moves";
import { measureRpsExpert } from "./rps-expert";
import { measureTournament } from "./tournament";
import { measureUltimate } from "./ultimate";

const PARTS: Record<string, (() => unknown)[]> = {
  moves: [measureMoves],
  "first-move": [measureFirstMove],
  tournament: [measureTournament],
  contest: [measureContest],
  boards: [measureBoards],
  students: [measureStudents],
  opponents: [measureRpsExpert, measureCube, measureUltimate],
};

await runCommand(async () => {
  const { positionals } = parseArgs({ allowPositionals: true });
  const names = Object.keys(PARTS);
  if (positionals.some((part) => !names.includes(part)))
    throw new UsageError(`Usage: npm run bench [${names.join("] [")}]`);

  console.log(`${cpus().length} cores of ${cpus()[0].model}, Node ${process.version}`);
  for (const part of positionals.length > 0 ? positionals : names) for (const measure of PARTS[part]) await measure();
});
