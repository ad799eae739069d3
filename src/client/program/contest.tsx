import { playContest } from "../../engine/contest/play";
import type { ContestPrograms } from "../../engine/contest/program";
import { rankClass } from "../../engine/contest/ranking";
import type { SentResults } from "../../engine/contest/results";
import { resultsToSend } from "../../engine/contest/results";
import { SEATS } from "../../engine/seats";
import { ClassRanking } from "../../views/contest/results";
import { Progress } from "../../views/contest/workshop";
import { byId, onHtmx } from "../page";
import { downloadPython, Sandbox } from "./runner";
import { show, t, VOCABULARY } from "./words";

// The host's page plays the contest. It keeps nothing on the way, so a page that is opened again starts from the top.

const { contest: words } = t;
const RETRY_MS = 3000;
const SHOW_EVERY_MS = 250;
const STANDINGS_SHOWN = 30;

let isPlaying = false;
let sandbox: Promise<Sandbox> | undefined;

/** It starts while the class is still writing. */
function startSandbox(): Promise<Sandbox> {
  sandbox ??= downloadPython((share) => show("contest-run", <Progress label={words.loading} share={share} />)).then(
    (files) => new Sandbox({ ...files, seats: SEATS.length }),
  );
  return sandbox;
}

async function request<Answer>(path: string, body?: string): Promise<Answer> {
  const response = await fetch(path, { method: body ? "POST" : "GET", body, headers: { Accept: "application/json" } });
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response.json();
}

async function play(path: string): Promise<SentResults> {
  const { programs, conditions, programSeed } = await request<ContestPrograms>(`${path}/programs`);
  const runner = await startSandbox();
  const names = new Map(programs.map(({ id, name }) => [String(id), name]));
  const entries = programs.map(({ id, source }) => ({ id: String(id), source }));
  let shownAt = 0;
  const results = await playContest(
    ["expert" as const, ...entries],
    (pairing) => runner.play(pairing, { ...conditions, programSeed, vocabulary: VOCABULARY }),
    1,
    (done, total, soFar) => {
      if (performance.now() - shownAt < SHOW_EVERY_MS) return;
      shownAt = performance.now();
      const ranking = rankClass(soFar().played, conditions.rounds).map(({ id, mean }) => ({
        name: names.get(id) ?? "",
        mean,
      }));
      show(
        "contest-run",
        <>
          <Progress label={t.lab.progress(done, total)} share={done / total} />
          <ClassRanking t={t} ranking={ranking.slice(0, STANDINGS_SHOWN)} />
        </>,
      );
    },
  );
  return resultsToSend(results, conditions.rounds);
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
    } catch {
      sandbox = undefined;
      show(
        "contest-run",
        <p class="alert" role="alert">
          {words.retrying}
        </p>,
      );
      await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    }
  }
}

// If this fails, it is tried again at Start.
startSandbox().catch(() => {
  sandbox = undefined;
});
onHtmx("htmx:after:swap", () => void playIfStarted());
void playIfStarted();
