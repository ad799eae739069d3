import type { Fault } from "../../engine/contest/fault";
import { whyTooLong } from "../../engine/contest/settings";
import { fingerprint, type Work } from "../../engine/contest/work";
import type { GameId } from "../../engine/games";
import type { WorkshopPlayer } from "../../views/contest/work";
import { readStored, writeStored } from "../page";

/**
 * A pupil's work at one game, in the browser, under keys that start with `prefix`. Every tab follows the others'
 * changes, so that none types over an old copy.
 */
export class WorkStore {
  work: Work;
  onOtherTab?: () => void;

  constructor(protected readonly prefix: string) {
    this.work = this.read();
    addEventListener("storage", ({ key, newValue }) => {
      if (!key?.startsWith(prefix) || newValue === null) return;
      this.work = this.read();
      this.onOtherTab?.();
    });
  }

  change(changes: Partial<Work>): void {
    this.work = { ...this.work, ...changes };
    for (const [key, value] of Object.entries(changes)) writeStored("localStorage", this.prefix + key, value);
  }

  private read(): Work {
    return {
      draft: readStored("localStorage", `${this.prefix}draft`),
      earlierDraft: readStored("localStorage", `${this.prefix}earlierDraft`),
      stars: readStored("localStorage", `${this.prefix}stars`) ?? [],
    };
  }
}

/** The workshop's own, outside any contest. The first game's keys have no prefix. */
export const ownStore = (game: GameId): WorkStore => new WorkStore(game === "rps" ? "" : `${game} `);

/** A player's work in a contest. The server has it, and the browser a copy under that player's own keys. */
export class PlayerStore extends WorkStore {
  /** As the server last had them. */
  private saved: Work;
  private saving: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly player: WorkshopPlayer,
    game: GameId,
  ) {
    super(`class ${player.classCode} ${player.id} ${game} `);
    const [{ draft: here, stars }, { draft, earlierDraft }] = [this.work, player.work];
    this.saved = player.work;
    // Typing that never reached the server goes on, unless the pupil has worked elsewhere since. Then it is kept aside.
    const isUnsaved = here !== null && here !== draft && fingerprint(here) !== this.base;
    const goesOn = isUnsaved && fingerprint(draft) === this.base;
    this.change({
      draft: goesOn ? here : draft,
      earlierDraft: isUnsaved && !goesOn ? here : earlierDraft,
      stars: [...new Set([...player.work.stars, ...stars])],
    });
    writeStored("localStorage", `${this.prefix}base`, fingerprint(draft));
  }

  /** The draft that the server had when any tab here last heard from it. */
  private get base(): string {
    return readStored("localStorage", `${this.prefix}base`) ?? fingerprint(this.saved.draft);
  }

  get isSaved(): boolean {
    const { draft, earlierDraft, stars } = this.work;
    return (
      fingerprint(draft) === this.base &&
      earlierDraft === this.saved.earlierDraft &&
      stars.length === this.saved.stars.length
    );
  }

  /** With a Test's fault, or null if it ran. Resolves with whether the server now has everything. */
  save(test?: { source: string; fault: Fault | null }): Promise<boolean> {
    const send = async (): Promise<boolean> => {
      const { work } = this;
      if (!test && this.isSaved) return true;
      const source = test?.source ?? work.draft;
      const { kind = "ran", detail = "", line } = test?.fault ?? {};
      // One that is too long would get the whole save refused.
      const sendsEarlier = work.earlierDraft !== this.saved.earlierDraft && !whyTooLong(work.earlierDraft ?? "");
      const body = JSON.stringify({
        source,
        base: this.base,
        earlier: sendsEarlier ? work.earlierDraft : null,
        stars: work.stars.join(),
        test: test && (kind === "error" ? detail.split(":")[0] || kind : kind === "ran" ? kind : "Error"),
        line,
      });
      // A request may outlive its page only if it is under 64 KB.
      const { ok } = await fetch(`${this.player.path}/work`, { method: "POST", body, keepalive: body.length < 16_000 });
      if (!ok) return false;
      this.saved = { ...work, draft: source };
      writeStored("localStorage", `${this.prefix}base`, fingerprint(source));
      return true;
    };
    const done = this.saving.then(send).catch(() => false);
    this.saving = done;
    return done;
  }

  /** Takes the copy out of this browser, unless it is the only one. */
  forget(): void {
    if (!this.isSaved) return;
    for (const key of [...Object.keys(this.work), "base"]) localStorage.removeItem(this.prefix + key);
  }
}
