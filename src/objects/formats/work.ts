import { CONTEST_ROUNDS } from "../../engine/contest/settings";
import { parseTestResult } from "../../engine/contest/test-result";
import { NO_WORK, versionId, type Work, withStar, withVersion } from "../../engine/contest/versions";

type TestFormat3 = "ran" | { error: string; line: number | null } | null;

/** A `work GAME PLAYER` row beside a tournament in format 3. */
export interface WorkFormat3 {
  draft: string | null;
  earlierDraft: string | null;
  stars: string[];
  test: TestFormat3;
  handIn: { at: number } | null;
  handInTest: TestFormat3;
}

/** Format 3 kept no time for a draft, so its versions are dated `now`. A pupil may have a program and no such row. */
export function workFromFormat3(
  stored: WorkFormat3 | undefined,
  handedIn: string | null,
  { contest, now }: { contest: number; now: number },
): Work {
  const oldestFirst = [
    { source: stored?.earlierDraft, test: null },
    { source: handedIn, test: stored?.handInTest },
    { source: stored?.draft, test: stored?.test },
  ];
  let work = NO_WORK;
  for (const [index, { source, test }] of oldestFirst.entries()) {
    if (typeof source !== "string") continue;
    const result = test && (test === "ran" ? test : parseTestResult(test.error, test.line));
    work = withVersion(work, { source, test: result, at: now - oldestFirst.length + index });
  }
  for (const rung of stored?.stars ?? []) {
    work = withStar(work, { rung, version: null, variant: "classic", rounds: CONTEST_ROUNDS.fallback });
  }
  if (handedIn === null) return work;
  return { ...work, handIns: [{ contest, version: versionId(handedIn), at: stored?.handIn?.at ?? null }] };
}
