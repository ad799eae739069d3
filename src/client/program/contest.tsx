import { playContest } from "../../engine/contest/contest";
import type { ContestPrograms } from "../../engine/contest/program";
import { rankClass } from "../../engine/contest/ranking";
import type { SentResults } from "../../engine/contest/results";
import { resultsToSend } from "../../engine/contest/results";
import { mapPair } from "../../engine/seats";
import type { Sandbox } from "../../sandbox/sandbox";
import { ClassRanking, Progress, progressInWords } from "../../views/contest/results";
import { byId, onHtmx } from "../page";
import { DownloadError, matchConditions, openSandbox, sideOf } from "./open-sandbox";
import { show, t } from "./words";

// The host's page plays the contest. It keeps nothing on the way, so a page that is opened again starts from the top.

const { contest: words } = t;
const RETRY_MS = 3000;
const SHOW_EVERY_MS = 500;
const STANDINGS_SHOWN = 30;

/** Chromium says roughly how many gigabytes the device has. Each thread is allowed two. */
const { hardwareConcurrency, deviceMemory = 4 } = navigator as Navigator & { deviceMemory?: number };
const THREADS = Math.max(1, Math.min(4, hardwareConcurrency, Math.floor(deviceMemory / 2)));

/** Trying again would change nothing. Its message is ready to show. */
class FinalError extends Error {}

let isPlaying = false;
let sandbox: Promise<Sandbox> | undefined;

function startSandbox(): Promise<Sandbox> {
  sandbox ??= openSandbox({ threads: THREADS, programs: 2 }, (share) =>
    show("contest-run", <Progress label={words.loading} share={share} />),
  ).catch((error) => {
    sandbox = undefined;
    throw error instanceof DownloadError ? error : new FinalError(words.cannotStart);
  });
  return sandbox;
}

async function request<Answer>(path: string, body?: string): Promise<Answer> {
  const response = await fetch(path, { method: body ? "POST" : "GET", body, headers: { Accept: "application/json" } });
  const answer = await response.json();
  if (response.ok) return answer;
  throw response.status === 429 || response.status >= 500 ? new Error() : new FinalError(answer.error.message);
}

async function play(path: string): Promise<SentResults> {
  const { programs, conditions, programSeed } = await request<ContestPrograms>(`${path}/programs`);
  const started = await startSandbox();
  const byPlayer = new Map(programs.map((program) => [String(program.id), program]));
  const nameOf = (id: string): string => byPlayer.get(id)?.name ?? "";
  const startedAt = performance.now();
  let shownAt = -Infinity;
  const results = await playContest({
    builtIns: ["expert"],
    entries: [...byPlayer.keys()],
    atOnce: THREADS,
    play: (ids) =>
      started.play({
        sides: mapPair(ids, (id) => sideOf(id, programs)),
        conditions: matchConditions(conditions, programSeed),
        cacheKey: path,
      }),
    onProgress(progress) {
      if (performance.now() - shownAt < SHOW_EVERY_MS) return;
      shownAt = performance.now();
      const ranking = rankClass(progress.soFar(), conditions).map(({ id, mean }) => ({ name: nameOf(id), mean }));
      const label = progressInWords(t, progress, shownAt - startedAt, nameOf(progress.slowest));
      show(
        "contest-run",
        <>
          <Progress label={label} share={progress.done / progress.total} />
          <ClassRanking t={t} ranking={ranking.slice(0, STANDINGS_SHOWN)} />
        </>,
      );
    },
  });
  return resultsToSend(results, conditions);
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
      show(
        "contest-run",
        <p class="alert" role="alert">
          {error instanceof FinalError ? error.message : words.retrying}
        </p>,
      );
      if (error instanceof FinalError) return;
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

// Python starts while the class is still writing, so that the host hears of a problem in time.
startSandbox().catch((error) => {
  byId("python-problem")?.append(error instanceof FinalError ? error.message : words.notDownloaded);
});
onHtmx("htmx:after:swap", () => void playIfStarted());
void playIfStarted();
