import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { range } from "../../src/engine/numbers";
import { COMMAND } from "../harness/launch";
import { heading, report, timed } from "./report";

const ENTRIES = [
  ["py", 'import random\ndef choose(mine, theirs):\n    return random.choice(theirs or ["rock"])\n'],
  ["py", 'def player(prev_play):\n    return {"R": "P", "P": "S"}.get(prev_play, "R")\n'],
  ["py", "def agent(observation, configuration):\n    return observation.step % 3\n"],
  ["js", 'export const choose = (mine, theirs) => theirs.at(-2) ?? "paper";\n'],
];

export async function measureContest(): Promise<void> {
  heading("A contest of 30 simple entries, at 1,000 rounds");
  const folder = mkdtempSync(join(tmpdir(), "recess-contest-"));
  for (const index of range(30)) {
    const [extension, source] = ENTRIES[index % ENTRIES.length];
    writeFileSync(join(folder, `student ${index}.${extension}`), source);
  }
  let output = "";
  const elapsed = await timed(() => {
    output = execFileSync(process.execPath, [COMMAND, "contest", ".", "--json"], {
      cwd: folder,
      stdio: "pipe",
      encoding: "utf8",
    });
  });
  report("all 780 matches", elapsed / 1000, " s", `${JSON.parse(output).ranking.length} ranked`);
  rmSync(folder, { recursive: true });
}
