import { mendPython } from "../../engine/contest/lookalikes";
import { type Conditions, whyTooLong } from "../../engine/contest/settings";
import { programScreenOf } from "../../views/contest/games";
import type { WorkshopPlayer } from "../../views/contest/work";
import { all, byId, onHtmx } from "../page";
import { Bench } from "./bench";
import { ClassStore } from "./class-store";
import { openEditor } from "./editor";
import { followPlayer } from "./player";
import { showProblem } from "./run";
import { listVersions, showStatus } from "./version-list";
import "./watch";
import { t } from "./words";
import { OwnStore } from "./work-store";

const textarea = byId("source") as HTMLTextAreaElement;
const { conditions: conditionsJson = "", player: playerJson, opened } = byId("workshop")?.dataset ?? {};
const player: WorkshopPlayer | undefined = playerJson && JSON.parse(playerJson);
const conditions: Conditions = JSON.parse(conditionsJson);
const starter = programScreenOf(conditions.game).starter(t);

const ownStore = new OwnStore(window, conditions.game);
const classStore = player && new ClassStore(window, player);
const store = classStore ?? ownStore;
const source = (): string => store.source ?? starter;

// The text area has the lab's strategy, or what was typed before this script had loaded.
if (opened || textarea.value !== textarea.defaultValue) store.keep(textarea.value);
// A reload must not open the lab's strategy again.
if (opened) history.replaceState(null, "", `?variant=${conditions.variant}`);

const editor = openEditor(source(), t.workshop.editor, (text) => text === source() || store.type(text), test);
const earned = (): string[] => store.work.stars.filter(({ check }) => check !== "refuted").map(({ rung }) => rung);
const add = (rung: string, text: string): void => store.addStar(rung, text, conditions);
const bench = new Bench(conditions, editor, { earned, add }, openProgram);
textarea.hidden = true;

function showWork(): void {
  textarea.value = source();
  editor.replace(source());
  showStatus(store, source());
}

function openProgram(text: string): void {
  store.keep(text);
  if (byId("more")?.contains(document.activeElement)) all("#more > summary")[0]?.focus();
  byId("more")?.removeAttribute("open");
}

/** Characters from a Chinese keyboard are mended here, and those from a worksheet as they are pasted. */
function mended(): string {
  editor.replace(mendPython(source()));
  return source();
}

/** A class takes a program only up to a length. */
function checkLength(text: string): boolean {
  const tooLong = classStore && whyTooLong(text);
  if (tooLong) showProblem(t.mistakes.tooLong(t.workshop.editor, tooLong.max));
  return !tooLong;
}

async function test(): Promise<void> {
  const text = mended();
  if (!checkLength(text)) return;
  const tested = store.keep(text);
  const end = await bench.test(text);
  if (end.kind !== "unfinished") store.addTest(tested, end.kind === "failed" ? end.fault : null);
  await classStore?.save();
}

function playAgainst(): void {
  mended();
  bench.duel();
}

function saveFile(): void {
  const href = URL.createObjectURL(new Blob([source()]));
  Object.assign(document.createElement("a"), { download: "program.py", href }).click();
}

const BUTTONS = {
  test,
  "play-against": playAgainst,
  "start-again": () => openProgram(starter),
  "open-file": () => byId("file")?.click(),
  "save-file": saveFile,
};
for (const [id, onClick] of Object.entries(BUTTONS)) byId(id)?.addEventListener("click", onClick);

byId("file")?.addEventListener("change", async ({ target }) => {
  const input = target as HTMLInputElement;
  const text = await input.files?.[0]?.text();
  input.value = "";
  // UTF-16, a document and a picture all have zero bytes, and a program in UTF-8 has none.
  if (text?.includes("\0")) showProblem(t.work.notAProgram);
  else if (text !== undefined && checkLength(text)) openProgram(mendPython(text));
});
byId("variant")?.addEventListener("change", ({ target }) => {
  location.search = `game=${conditions.game}&variant=${(target as HTMLSelectElement).value}`;
});

store.onChange = showWork;
// Stars may have been earned in another tab meanwhile.
addEventListener("storage", () => bench.showLadder());
showWork();
listVersions(store, classStore && ownStore.work.versions[0], openProgram);
addEventListener("beforeunload", (event) => store.isAllStored || event.preventDefault());

if (classStore) {
  onHtmx("htmx:after:swap", showWork);
  followPlayer(classStore, () => {
    const text = mended();
    if (store.work.versions[0]?.test) store.keep(text);
    else void test();
  });
}
