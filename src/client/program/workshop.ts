import { isBoardGame } from "../../engine/contest/games";
import { mendPython } from "../../engine/contest/lookalikes";
import { type Conditions, whyTooLong } from "../../engine/contest/settings";
import { fingerprint } from "../../engine/contest/work";
import { programScreenOf } from "../../views/contest/games";
import type { WorkshopPlayer } from "../../views/contest/work";
import { byId, onHtmx, toast } from "../page";
import { Bench, showProblem } from "./bench";
import { ownStore, PlayerStore } from "./drafts";
import { openEditor } from "./editor";
import { followPlayer } from "./player";
import { t } from "./words";

/** In fewer rounds, even the right idea could not be told from luck. */
const MIN_ROUNDS = 100;

const textarea = byId("source") as HTMLTextAreaElement;
const { conditions: conditionsJson = "", player: playerJson, opened } = byId("workshop")?.dataset ?? {};
const player: WorkshopPlayer | undefined = playerJson && JSON.parse(playerJson);
const given: Conditions = JSON.parse(conditionsJson);
const conditions = isBoardGame(given.game) ? given : { ...given, rounds: Math.max(MIN_ROUNDS, given.rounds) };
const starter = programScreenOf(conditions.game).starter(t);
/** What the page came with: the starter, the lab's strategy, or a player's latest. */
const served = textarea.value;
const first = opened ? starter : served;

const playerStore = player && new PlayerStore(player, conditions.game);
const store = playerStore ?? ownStore(conditions.game);
const editor = openEditor(store.work.draft ?? first, t.workshop.editor, onEdit, test);
const bench = new Bench(conditions, editor, {
  earned: () => store.work.stars,
  add: (rung) => store.change({ stars: [...store.work.stars, rung] }),
});
let lastTested: string | undefined;
textarea.value = store.work.draft ?? first;
textarea.hidden = true;
store.onOtherTab = () => {
  editor.replace(store.work.draft ?? first);
  bench.showLadder();
};

function onEdit(source: string): void {
  textarea.value = source;
  if (source !== (store.work.draft ?? first)) store.change({ draft: source });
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

async function test(): Promise<void> {
  const source = mended();
  playerStore?.change({ draft: source });
  const tooLong = playerStore && whyTooLong(source);
  if (tooLong) return showProblem(t.mistakes.tooLong(t.workshop.editor, tooLong.max));
  const end = await bench.test(source);
  if (end.kind !== "unfinished") lastTested = source;
  if (!playerStore) return;
  const isSaved = await playerStore.save(
    end.kind === "unfinished" ? undefined : { source, fault: end.kind === "failed" ? end.fault : null },
  );
  toast("notice", isSaved ? undefined : "offline");
}

function showStatus(): void {
  const { version = "0", handedIn } = byId("you")?.dataset ?? {};
  byId("earlier-draft")?.toggleAttribute("hidden", store.work.earlierDraft === null);
  byId("bring-back")?.toggleAttribute("hidden", version === "0");
  const status = byId("hand-in-status");
  const state = version === "0" ? "none" : handedIn === fingerprint(textarea.value) ? "same" : "changed";
  if (status) status.textContent = t.work.handInStatus[state](Number(version));
}

function saveFile(): void {
  const href = URL.createObjectURL(new Blob([textarea.value]));
  Object.assign(document.createElement("a"), { download: "program.py", href }).click();
}

const BUTTONS = {
  test,
  "play-against": () => bench.duel(mended()),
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
  if (text?.includes("\0")) showProblem(t.work.notAProgram);
  else if (text !== undefined) openProgram(mendPython(text));
});
byId("variant")?.addEventListener("change", ({ target }) => {
  location.search = `game=${conditions.game}&variant=${(target as HTMLSelectElement).value}`;
});

showStatus();
if (playerStore && player) {
  const beforeHandIn = (): unknown => mended() === lastTested || void test();
  followPlayer({ player, store: playerStore, game: conditions.game, openProgram, beforeHandIn });
  onHtmx("htmx:after:swap", showStatus);
}
if (opened) {
  openProgram(served);
  // A reload must bring back the draft, and not open the lab's strategy over it again.
  history.replaceState(null, "", `?variant=${conditions.variant}`);
}
