import type { Fault } from "../../engine/contest/fault";
import { pythonEntry } from "../../engine/contest/program";
import { LADDER } from "../../engine/contest/ranking";
import type { Conditions } from "../../engine/contest/settings";
import { DEFAULT_SEED } from "../../engine/contest/settings";
import { RPS_VARIANTS } from "../../engine/rps/weapons";
import type { Sandbox } from "../../sandbox/sandbox";
import { faultInWords } from "../../views/contest/fault";
import type { Rung } from "../../views/contest/ladder";
import { TestResults } from "../../views/contest/ladder";
import { Progress } from "../../views/contest/workshop";
import { byId, onHtmx, readStored, writeStored } from "../page";
import { openEditor } from "./editor";
import { matchConditions, openSandbox } from "./open-sandbox";
import { show, t } from "./words";

const { contest: words } = t;
const textarea = byId("source") as HTMLTextAreaElement;
const { rounds, opened } = byId("workshop")?.dataset ?? {};
const handInUrl = byId("program-form")?.getAttribute("action");
const starter = textarea.value;

let isTesting = false;
let handedIn: string | null = null;
let versionKnown = "0";

const editor = openEditor(readStored<string>("localStorage", "draft") ?? starter, words.editor, onEdit, test);
textarea.value = readStored<string>("localStorage", "draft") ?? starter;
textarea.hidden = true;

function onEdit(source: string): void {
  textarea.value = source;
  writeStored("localStorage", "draft", source);
  showHandInStatus();
}

/** The draft that it replaces can be brought back. */
function openProgram(source: string): void {
  if (source === textarea.value) return;
  if (readStored("localStorage", "draft") !== null) writeStored("localStorage", "earlierDraft", textarea.value);
  editor.replace(source);
  offerEarlierDraft();
}

function offerEarlierDraft(): void {
  byId("earlier-draft")?.toggleAttribute("hidden", readStored("localStorage", "earlierDraft") === null);
}

const showProblem = (message: string): void =>
  show(
    "test-results",
    <p class="alert" role="alert">
      {message}
    </p>,
  );

async function startSandbox(): Promise<Sandbox | null> {
  try {
    const started = await openSandbox({ threads: 1, programs: 1 }, (share) =>
      show("test-results", <Progress label={words.loading} share={0.9 * share} />),
    );
    show(
      "test-results",
      <p id="python-ready" role="status">
        {words.ready}
      </p>,
    );
    return started;
  } catch {
    showProblem(words.loadFailed);
    return null;
  }
}

let sandbox = startSandbox();

async function test(): Promise<void> {
  if (isTesting) return;
  isTesting = true;
  if (!(await sandbox)) sandbox = startSandbox();
  try {
    const started = await sandbox;
    if (started) await climbLadder(started, textarea.value);
  } catch {
    sandbox = Promise.resolve(null);
    showProblem(words.loadFailed);
  }
  isTesting = false;
}

async function climbLadder(started: Sandbox, source: string): Promise<void> {
  const variant = RPS_VARIANTS.find((id) => id === byId<HTMLInputElement>("variant")?.value) ?? RPS_VARIANTS[0];
  const conditions: Conditions = { game: "rps", variant, rounds: Number(rounds), seed: DEFAULT_SEED };
  const rungs: Rung[] = [];
  let fault: Fault | null = null;
  for (const strategy of LADDER) {
    show(
      "test-results",
      <Progress label={t.lab.progress(rungs.length, LADDER.length)} share={rungs.length / LADDER.length} />,
    );
    const match = await started.play({
      sides: [pythonEntry("yours", source), { id: strategy }],
      conditions: matchConditions(conditions, 1),
      cacheKey: source,
      wantsCalls: true,
    });
    rungs.push({
      ...match,
      sides: ["yours", strategy],
      strategy,
      plays: match.notes[0].plays,
      printed: match.calls.map((call) => call.printed).join(""),
    });
    [fault] = match.faults;
    if (fault) break;
  }
  editor.markLine(fault?.line ?? undefined, fault ? faultInWords(t, fault, conditions) : "");
  show("test-results", <TestResults t={t} rungs={rungs} conditions={conditions} />);
  byId("test-results")?.firstElementChild?.scrollIntoView({ block: "nearest" });
}

function showHandInStatus(): void {
  const status = byId("hand-in-status");
  const state = handedIn === null ? "none" : handedIn === textarea.value ? "same" : "changed";
  if (status) status.textContent = words.handInStatus[state](Number(versionKnown));
}

/** The server is asked what it holds, so that the status is true on any device. */
async function checkHandIn(): Promise<void> {
  const version = byId("you")?.dataset.version ?? "0";
  if (handInUrl && version !== versionKnown) {
    const response = await fetch(handInUrl, { headers: { Accept: "application/json" } });
    if (!response.ok) return;
    [handedIn, versionKnown] = [(await response.json()).source, version];
    if (handedIn && readStored("localStorage", "draft") === null) editor.replace(handedIn);
  }
  showHandInStatus();
}

function saveFile(): void {
  const link = Object.assign(document.createElement("a"), {
    download: "program.py",
    href: URL.createObjectURL(new Blob([textarea.value])),
  });
  link.click();
}

byId("file")?.addEventListener("change", async ({ target }) => {
  const input = target as HTMLInputElement;
  const text = await input.files?.[0]?.text();
  input.value = "";
  // UTF-16, a document and a picture all have zero bytes, and a program in UTF-8 has none.
  if (text?.includes("\0")) showProblem(words.notAProgram);
  else if (text !== undefined) openProgram(text);
});
byId("open-file")?.addEventListener("click", () => byId("file")?.click());
byId("save-file")?.addEventListener("click", saveFile);
byId("test")?.addEventListener("click", test);
byId("earlier-draft")?.addEventListener("click", () =>
  openProgram(readStored("localStorage", "earlierDraft") ?? starter),
);
onHtmx("htmx:after:swap", () => void checkHandIn());

offerEarlierDraft();
void checkHandIn();
if (opened) {
  openProgram(starter);
  onEdit(starter);
  // A reload must bring back the draft, and not open the lab's strategy over it again.
  history.replaceState(null, "", `?variant=${byId<HTMLInputElement>("variant")?.value}`);
}
