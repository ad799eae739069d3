import { programmingOf } from "../../engine/contest/games";
import { mendPython } from "../../engine/contest/lookalikes";
import type { Conditions } from "../../engine/contest/settings";
import { programScreenOf } from "../../views/contest/games";
import { byId, onHtmx } from "../page";
import { Bench, showProblem } from "./bench";
import { browserStore, prefixOf } from "./drafts";
import { openEditor } from "./editor";
import { t } from "./words";

/** In fewer rounds, even the right idea could not be told from luck. */
const MIN_ROUNDS = 100;

const textarea = byId("source") as HTMLTextAreaElement;
const { conditions: conditionsJson = "", opened } = byId("workshop")?.dataset ?? {};
const given: Conditions = JSON.parse(conditionsJson);
const conditions = programmingOf(given.game).games ? given : { ...given, rounds: Math.max(MIN_ROUNDS, given.rounds) };
const starter = programScreenOf(conditions.game).starter(t);
const handInUrl = byId("program-form")?.getAttribute("action");
const openedProgram = opened && textarea.value;

let handedIn: string | null = null;
let versionKnown = "0";

const store = browserStore(prefixOf(conditions.game), ({ draft }) => {
  editor.replace(draft ?? starter);
  bench.showLadder();
});
const editor = openEditor(store.work.draft ?? starter, t.workshop.editor, onEdit, test);
const bench = new Bench(conditions, editor, store);
textarea.value = store.work.draft ?? starter;
textarea.hidden = true;

function onEdit(source: string): void {
  textarea.value = source;
  if (source !== (store.work.draft ?? starter)) store.change({ draft: source });
  showStatus();
}

/** The draft that it replaces can be brought back. */
function openProgram(source: string): void {
  if (source !== textarea.value && textarea.value !== starter) store.change({ earlierDraft: textarea.value });
  editor.replace(source);
  byId("more")?.removeAttribute("open");
}

/** Characters from a Chinese keyboard are mended here, and those from a worksheet as they are pasted. */
function mended(): string {
  editor.replace(mendPython(textarea.value));
  return textarea.value;
}

function test(): void {
  void bench.test(mended());
}

function showStatus(): void {
  byId("earlier-draft")?.toggleAttribute("hidden", store.work.earlierDraft === null);
  const status = byId("hand-in-status");
  const state = handedIn === null ? "none" : handedIn === textarea.value ? "same" : "changed";
  if (status) status.textContent = t.contest.handInStatus[state](Number(versionKnown));
}

/** The server is asked what it holds, so that the status is true on any device. */
async function checkHandIn(): Promise<void> {
  const version = byId("you")?.dataset.version ?? "0";
  if (handInUrl && version !== versionKnown) {
    const response = await fetch(handInUrl, { headers: { Accept: "application/json" } });
    if (!response.ok) return;
    [handedIn, versionKnown] = [(await response.json()).source, version];
    if (handedIn && store.work.draft === null) editor.replace(handedIn);
  }
  showStatus();
}

function saveFile(): void {
  const href = URL.createObjectURL(new Blob([textarea.value]));
  Object.assign(document.createElement("a"), { download: "program.py", href }).click();
}

const BUTTONS = {
  test,
  "play-against": () => bench.duel(mended()),
  "hand-in": mended,
  "start-again": () => openProgram(starter),
  "earlier-draft": () => openProgram(store.work.earlierDraft ?? starter),
  "open-file": () => byId("file")?.click(),
  "save-file": saveFile,
};
for (const [id, onClick] of Object.entries(BUTTONS)) byId(id)?.addEventListener("click", onClick);

byId("file")?.addEventListener("change", async ({ target }) => {
  const input = target as HTMLInputElement;
  const text = await input.files?.[0]?.text();
  input.value = "";
  // UTF-16, a document and a picture all have zero bytes, and a program in UTF-8 has none.
  if (text?.includes("\0")) showProblem(t.workshop.notAProgram);
  else if (text !== undefined) openProgram(mendPython(text));
});
byId("variant")?.addEventListener("change", ({ target }) => {
  location.search = `game=${conditions.game}&variant=${(target as HTMLSelectElement).value}`;
});
onHtmx("htmx:after:swap", () => void checkHandIn());

void checkHandIn();
if (openedProgram) {
  openProgram(openedProgram);
  // A reload must bring back the draft, and not open the lab's strategy over it again.
  history.replaceState(null, "", `?variant=${conditions.variant}`);
}
