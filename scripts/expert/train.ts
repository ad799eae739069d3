import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { runCommand, UsageError, wholeNumberFlag } from "../../src/cli/command";
import { range } from "../../src/engine/numbers";
import { seededRandom } from "../../src/engine/random";
import { makeExpert } from "../../src/engine/rps/expert/expert";
import { examplesOf, fit } from "./fit";
import { type RecordedMatch, readMatches } from "./matches";
import { edgeOf, replayMatch } from "./score";

const WEIGHTS = "src/engine/rps/expert/prior-weights.json";

/** Replays each match through an expert that was trained without it. Returns the replays by file. */
function crossValidate(files: RecordedMatch[][], folds: number, seed: string): number[][][] {
  const examples = files.map((matches) => matches.map(examplesOf));
  const experts = range(folds).map((fold) => {
    const training = examples.flatMap((matches) => matches.filter((_, index) => index % folds !== fold).flat());
    if (training.length === 0) throw new UsageError("Cross-validation needs a file with at least two matches.");
    return makeExpert(fit(training, seededRandom(seed)));
  });
  return files.map((matches) => matches.map((match, index) => replayMatch(experts[index % folds], match)));
}

await runCommand(() => {
  const { values, positionals: paths } = parseArgs({
    allowPositionals: true,
    options: { folds: { type: "string" }, seed: { type: "string", default: "1" } },
  });
  if (paths.length === 0) throw new UsageError("Usage: npm run train -- FILE.csv... [--folds 5] [--seed 1]");
  const files = paths.map(readMatches);

  if (values.folds) {
    crossValidate(files, wholeNumberFlag("folds", values.folds, 2, 20), values.seed).forEach((replays, file) => {
      console.log(JSON.stringify({ file: paths[file], ...edgeOf(replays) }));
    });
    return;
  }
  const examples = files.flat().flatMap(examplesOf);
  writeFileSync(WEIGHTS, `${JSON.stringify(fit(examples, seededRandom(values.seed)))}\n`);
  console.log(`Trained on ${examples.length} rounds and wrote ${WEIGHTS}.`);
});
