import { whyTooLong } from "../../engine/contest/settings";
import { versionOf, type Work } from "../../engine/contest/versions";
import type { SaveStatus, WorkshopPlayer } from "../../views/contest/work";
import { readStored, storedKeys, writeStored } from "../page";
import { type Save, WorkStore } from "./work-store";

/** Typing is sent when it pauses, but only so often, to keep a lesson within the free plan. */
const PAUSE_MS = 2000;
const BETWEEN_SAVES_MS = 30_000;
const ANSWER_MS = 20_000;
/** A request may outlive its page only if it is under 64 KB. */
const MAX_KEEPALIVE_LENGTH = 16_000;

/** A pupil's work in a class. The server has it, and the browser only what it has not yet sent, a key for each save. */
export class ClassStore extends WorkStore {
  /** Whether the list has gained a version from another device, which the pupil may not know of. */
  hasWorkFromElsewhere = false;
  private readonly prefix: string;
  /** A school laptop's clock can be far out, so versions are dated by the server's. */
  private readonly clockOffset: number;
  private hasFailed = false;
  /** A refusal would only come again, and a forgotten tab that kept asking would use up the free plan. */
  private wasRefused = false;
  private lastRequestAt = Date.now();
  private timer?: number;
  private saving = Promise.resolve();

  constructor(
    browser: Window,
    private readonly player: WorkshopPlayer,
  ) {
    super(browser, player.game);
    this.prefix = `class ${player.classCode} ${player.id} unsent `;
    this.clockOffset = player.now - Date.now();
    for (const key of storedKeys("localStorage", browser)) {
      const save = key.startsWith(this.prefix) && readStored<Save>("localStorage", key, browser);
      if (save) this.unsaved.set(save.typing, save);
    }
    this.showWith(player.work);
    this.migrate(`class ${player.classCode} ${player.id} ${player.game} `);
    const leftHere = [...this.unsaved.values()].filter((save) => save.game === this.game && save.source !== undefined);
    this.hasWorkFromElsewhere = leftHere.length > 0 && leftHere.every(({ source }) => source !== this.source);
    browser.addEventListener("storage", (event) => this.followTab(event));
    void this.save();
  }

  get status(): SaveStatus {
    const isTooLong = whyTooLong(this.source ?? "") !== null;
    if (!isTooLong && this.sendable.length === 0) return "saved";
    if (!isTooLong && !this.hasFailed) return "waiting";
    if (!this.isAllStored) return "nowhere";
    return isTooLong ? "tooLong" : "notSent";
  }

  get isAllStored(): boolean {
    return [...this.unsaved.values()].every((save) => this.isStored(save));
  }

  get unsentSources(): (string | undefined)[] {
    return [...this.unsaved.values()].map(({ source }) => source);
  }

  /** Sends all that is unsent. The status says how that went. */
  save(): Promise<void> {
    this.saving = this.saving.then(async () => {
      this.browser.clearTimeout(this.timer);
      for (const { typing } of this.sendable) {
        const save = this.unsaved.get(typing);
        if (save && !whyTooLong(save.source ?? "") && !(await this.send(save))) break;
      }
      if (this.sendable.length > 0 && !this.wasRefused) this.saveSoon();
    });
    return this.saving;
  }

  /** For a tab that has been left a while. A save of nothing is answered with the list. */
  catchUp(): Promise<void> {
    const isDue = this.sendable.length === 0 && Date.now() - this.lastRequestAt > BETWEEN_SAVES_MS;
    if (isDue) this.saving = this.saving.then(async () => void (await this.send({ game: this.game, typing: "" })));
    return this.save();
  }

  protected add(save: Save): boolean {
    this.unsaved.set(save.typing, save);
    const isStored = writeStored("localStorage", this.prefix + save.typing, save, this.browser);
    this.showWith(this.work, [save]);
    this.saveSoon();
    this.onChange?.();
    return isStored;
  }

  protected override now(): number {
    return Date.now() + this.clockOffset;
  }

  /** Oldest first. A text that is too long stays in this browser, and holds up no other. */
  private get sendable(): Save[] {
    const saves = [...this.unsaved.values()].filter(({ source = "" }) => !whyTooLong(source));
    return saves.sort((a, b) => Number(a.at ?? 0) - Number(b.at ?? 0));
  }

  private isStored(save: Save): boolean {
    return JSON.stringify(readStored("localStorage", this.prefix + save.typing, this.browser)) === JSON.stringify(save);
  }

  private saveSoon(): void {
    this.browser.clearTimeout(this.timer);
    const delay = Math.max(PAUSE_MS, this.lastRequestAt + BETWEEN_SAVES_MS - Date.now());
    this.timer = this.browser.setTimeout(() => this.save(), delay);
  }

  private async send(save: Save): Promise<boolean> {
    this.lastRequestAt = Date.now();
    const saved = await this.post(save).catch(() => undefined);
    this.hasFailed = !saved && this.sendable.length > 0;
    // Typing may have gone on meanwhile, here or in the tab that made this save.
    if (saved && this.unsaved.get(save.typing) === save) this.unsaved.delete(save.typing);
    if (saved && this.isStored(save)) writeStored("localStorage", this.prefix + save.typing, null, this.browser);
    if (saved && save.game === this.game) {
      const before = this.work;
      this.showWith(saved);
      this.hasWorkFromElsewhere ||= this.work.versions.some(({ id }) => !versionOf(before, id));
    }
    this.onChange?.();
    return saved !== undefined;
  }

  private async post(save: Save): Promise<Work | undefined> {
    this.wasRefused = false;
    const body = JSON.stringify({ ...save, player: this.player.id });
    const response = await this.browser.fetch(`${this.player.path}/work`, {
      method: "POST",
      headers: { Accept: "application/json" },
      body,
      keepalive: body.length < MAX_KEEPALIVE_LENGTH,
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    this.wasRefused = response.status === 403 || response.status === 404;
    return (await response.json()).work;
  }

  /** Another tab has made a save, or has sent one. */
  private followTab({ key, oldValue, newValue }: StorageEvent): void {
    if (!key?.startsWith(this.prefix)) return;
    const save: Save = JSON.parse(newValue ?? oldValue ?? "{}");
    if (newValue !== null) {
      this.unsaved.set(save.typing, save);
      this.showWith(this.work, [save]);
    } else if (JSON.stringify(this.unsaved.get(save.typing)) === oldValue) this.unsaved.delete(save.typing);
    this.onChange?.();
  }
}
