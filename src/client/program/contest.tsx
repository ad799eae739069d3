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
import { confirmStars } from "./confirm-stars";
import { Refusal, request, THREADS, whyFailed } from "./host";
import { matchConditions, openSandbox, sideOf, whyNoPython } from "./open-sandbox";
import { show, t } from "./words";

// The host's page plays the contest. It keeps nothing on the way, so a page that is opened again starts from the top.

const { contest: words } = t;
const RETRY_MS = 3000;
const SHOW_EVERY_MS = 500;
const STANDINGS_SHOWN = 30;

/** New stars are gathered for this long, so that confirming them costs few requests. */
const STARS_EVERY_MS = 20_000;

let isPlaying = false;
const waiting = new AbortController();
let confirming: Promise<void> | undefined;
let starsSeen = "0";

function startSandbox(): Promise<Sandbox> {
  return openSandbox({ threads: THREADS, programs: 2 }, (share) =>
    show("contest-run", <Progress label={words.loading} share={share} />),
  );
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
      await confirmLastStars(path, sandbox, setAside);
      return resultsToSend(results, conditions);
    } catch (error) {
      if (run.signal.aborted) continue;
      run.abort();
      throw error;
    }
  }
}

/** The contest's marks count the stars that are confirmed by the time its results are sent. */
function confirmLastStars(path: string, sandbox: Sandbox, except: string[]): Promise<void> {
  const skip = new AbortController();
  show(
    "contest-standings",
    <button type="button" id="skip-stars" class="button">
      {t.marks.skipStars}
    </button>,
  );
  byId("skip-stars")?.addEventListener("click", () => skip.abort());
  const onProgress = (done: number, total: number): void =>
    show("contest-progress", <Progress label={t.marks.confirmingStars} share={done / total} />);
  return confirmStars(path, sandbox, { signal: skip.signal, onProgress, except });
}

/** While the class is still writing, so that few stars are left for the start. One that fails here is tried again then. */
function confirmNewStars(): void {
  const { path, count = "0" } = byId("new-stars")?.dataset ?? {};
  if (!path || confirming || count === starsSeen) return;
  starsSeen = count;
  if (count === "0") return;
  confirming = startSandbox()
    .then((sandbox) => confirmStars(path, sandbox, { signal: waiting.signal }))
    .catch(() => {});
  void confirming.then(() =>
    setTimeout(() => {
      confirming = undefined;
      confirmNewStars();
    }, STARS_EVERY_MS),
  );
}

async function playIfStarted(): Promise<void> {
  const path = byId("contest-run")?.dataset.path;
  if (isPlaying || !path) return;
  isPlaying = true;
  waiting.abort();
  await confirming;
  let results: SentResults | undefined;
  while (byId("contest-run")) {
    try {
      results ??= await play(path);
      await request(`${path}/results`, JSON.stringify({ results: JSON.stringify(results) }));
      return location.reload();
    } catch (error) {
      const isSandbox = error instanceof SandboxError;
      show(
        "contest-run",
        <p class="alert" role="alert">
          {whyFailed(error, words.retrying)}
        </p>,
      );
      if (isSandbox ? error.problem !== "download" : error instanceof Refusal) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

// Python starts while the class is still writing, so that the host hears of a problem in time.
startSandbox().catch((error) => byId("python-problem")?.append(whyNoPython(error)));
function update(): void {
  confirmNewStars();
  void playIfStarted();
}
onHtmx("htmx:after:swap", update);
update();
