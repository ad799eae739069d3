import { type ContestProgress, playContest } from "../../engine/contest/contest";
import type { ContestPrograms, StoredProgram } from "../../engine/contest/program";
import { rankClass } from "../../engine/contest/ranking";
import type { SentResults } from "../../engine/contest/results";
import { resultsToSend } from "../../engine/contest/results";
import { mapPair } from "../../engine/seats";
import { SandboxError } from "../../sandbox/problem";
import type { Sandbox } from "../../sandbox/sandbox";
import type { MatchResult } from "../../sandbox/worker";
import { ClassRanking, Progress, progressInWords } from "../../views/contest/results";
import { byId, onHtmx } from "../page";
import { matchConditions, openSandbox, sideOf, whyNoPython } from "./open-sandbox";
import { show, t } from "./words";

// The host's page plays the contest. It keeps nothing on the way, so a page that is opened again starts from the top.

const { contest: words } = t;
const RETRY_MS = 3000;
const SHOW_EVERY_MS = 500;
const STANDINGS_SHOWN = 30;

/** Chromium says roughly how many gigabytes the device has. Each thread is allowed two. */
const { hardwareConcurrency, deviceMemory = 4 } = navigator as Navigator & { deviceMemory?: number };
const THREADS = Math.max(1, Math.min(4, hardwareConcurrency, Math.floor(deviceMemory / 2)));

/** The server has refused, so trying again would change nothing. Its message is ready to show. */
class Refusal extends Error {}

let isPlaying = false;

function startSandbox(): Promise<Sandbox> {
  return openSandbox({ threads: THREADS, programs: 2 }, (share) =>
    show("contest-run", <Progress label={words.loading} share={share} />),
  );
}

async function request<Answer>(path: string, body?: string): Promise<Answer> {
  const response = await fetch(path, { method: body ? "POST" : "GET", body, headers: { Accept: "application/json" } });
  const answer = await response.json();
  if (response.ok) return answer;
  throw response.status === 429 || response.status >= 500 ? new Error() : new Refusal(answer.error.message);
}

/** Draws the parts that stay while the figures change. Returns a function that shows the progress. */
function showRun(
  { programs, conditions }: ContestPrograms,
  onSetAside: (id: string) => void,
): (progress: () => ContestProgress) => void {
  show("contest-run", [
    <div id="contest-progress" />,
    <details id="set-aside">
      <summary>{words.setAsideByHost.open}</summary>
      <p>{words.setAsideByHost.note}</p>
      <select id="set-aside-program" aria-label={words.setAsideByHost.open}>
        {programs.map(({ id, name }) => (
          <option value={id}>{name}</option>
        ))}
      </select>{" "}
      <button type="button" id="set-aside-now" class="button">
        {words.setAsideByHost.act}
      </button>
    </details>,
    <div id="contest-standings" />,
  ]);
  const choice = byId("set-aside-program") as HTMLSelectElement | null;
  byId("set-aside-now")?.addEventListener("click", () => choice && onSetAside(choice.value));

  const nameOf = (id: string): string => programs.find((program) => String(program.id) === id)?.name ?? "";
  let shownAt = -Infinity;
  return (workOut) => {
    if (performance.now() - shownAt < SHOW_EVERY_MS) return;
    shownAt = performance.now();
    const progress = workOut();
    const ranking = rankClass(progress.soFar, conditions).map((place) => ({ ...place, name: nameOf(place.id) }));
    const label = progressInWords(t, progress, nameOf);
    show("contest-progress", <Progress label={label} share={progress.done / progress.total} />);
    show("contest-standings", <ClassRanking t={t} ranking={ranking.slice(0, STANDINGS_SHOWN)} />);
    // The choice follows the slowest only until the host can see it.
    if (choice && progress.slowest && !byId("set-aside")?.hasAttribute("open")) choice.value = progress.slowest;
  };
}

/** When the host sets a program aside, the contest starts again without it, and keeps the matches that were finished. */
async function play(path: string): Promise<SentResults> {
  const contest = await request<ContestPrograms>(`${path}/programs`);
  const conditions = matchConditions(contest.conditions, contest.programSeed);
  const sandbox = await startSandbox();
  const finished = new Map<string, MatchResult>();
  const setAside: string[] = [];
  const isIn = ({ id }: StoredProgram): boolean => !setAside.includes(String(id));

  for (;;) {
    const programs = contest.programs.filter(isIn);
    const run = new AbortController();
    try {
      const results = await playContest({
        conditions,
        builtIns: ["expert"],
        entries: programs.map(({ id }) => String(id)),
        atOnce: THREADS,
        async play(ids, onAlive) {
          const match = { sides: mapPair(ids, (id) => sideOf(id, programs)), conditions, cacheKey: path };
          const result = finished.get(ids.join()) ?? (await sandbox.play(match, { signal: run.signal, onAlive }));
          finished.set(ids.join(), result);
          return result;
        },
        onProgress: showRun({ ...contest, programs }, (id) => {
          setAside.push(id);
          run.abort();
        }),
      });
      byId("set-aside")?.remove();
      for (const id of setAside) results.faults.set(id, { kind: "setAsideByHost" });
      return resultsToSend(results, conditions);
    } catch (error) {
      if (run.signal.aborted) continue;
      run.abort();
      throw error;
    }
  }
}

async function playIfStarted(): Promise<void> {
  const path = byId("contest-run")?.dataset.path;
  if (isPlaying || !path) return;
  isPlaying = true;
  let results: SentResults | undefined;
  while (byId("contest-run")) {
    try {
      results ??= await play(path);
      await request(`${path}/results`, JSON.stringify({ results: JSON.stringify(results) }));
      return location.reload();
    } catch (error) {
      const isSandbox = error instanceof SandboxError;
      const why = isSandbox ? whyNoPython(error) : error instanceof Refusal ? error.message : words.retrying;
      show(
        "contest-run",
        <p class="alert" role="alert">
          {why}
        </p>,
      );
      if (isSandbox ? error.problem !== "download" : error instanceof Refusal) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

// Python starts while the class is still writing, so that the host hears of a problem in time.
startSandbox().catch((error) => byId("python-problem")?.append(whyNoPython(error)));
onHtmx("htmx:after:swap", () => void playIfStarted());
void playIfStarted();
