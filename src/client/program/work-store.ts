import type { Fault } from "../../engine/contest/fault";
import { withSaveOfAnyLength } from "../../engine/contest/save";
import { type Conditions, tidyProgram } from "../../engine/contest/settings";
import { isSmallEdit, NO_WORK, versionId, versionOf, type Work } from "../../engine/contest/versions";
import type { Fields } from "../../engine/fields";
import type { GameId } from "../../engine/games";
import { makeSecret, seededRandom } from "../../engine/random";
import { isRefusal } from "../../engine/refusal";
import type { SaveStatus } from "../../views/contest/work";
import { readStored, writeStored } from "../page";

/** The fields of `POST /tournaments/:code/work`. A later save from the same run of typing stands for the earlier. */
export type Save = Fields & { game: GameId; typing: string };

const newRun = (): string => makeSecret(Math.random).slice(0, 12);

/** Turns what a pupil does at one game into saves. The editor always shows the newest version. */
export abstract class WorkStore {
  work = NO_WORK;
  onChange?: () => void;
  /** The saves that are not yet where they belong, by their run of typing. */
  protected readonly unsaved = new Map<string, Save>();
  /** Each tab has its own, so that it never rewrites another's text. */
  private run = newRun();

  constructor(
    protected readonly browser: Window,
    protected readonly game: GameId,
  ) {}

  abstract get status(): SaveStatus;
  /** Whether closing the page would lose nothing. */
  abstract get isAllStored(): boolean;
  /** Returns whether the browser stored it. */
  protected abstract add(save: Save): boolean;

  get source(): string | undefined {
    return this.work.versions[0]?.source;
  }

  type(text: string): void {
    const source = tidyProgram(text);
    if (source === this.source) return;
    if (!isSmallEdit(this.source ?? "", source)) this.keepNewest();
    this.add(this.saveOf(source, this.nextTime()));
  }

  /** Makes a text the newest version, which no typing will rewrite. Nor is the text that it replaces lost. */
  keep(text: string): Save {
    const source = tidyProgram(text);
    if (source !== this.source) this.keepNewest();
    const save = { ...this.saveOf(source, this.nextTime()), keep: "yes" };
    this.add(save);
    return save;
  }

  /** `tested` is what `keep` gave when the Test began. The fault is null if it ran. */
  addTest(tested: Save, fault: Fault | null): void {
    const errorName = fault?.kind === "error" && /^\w+/.exec(fault.detail ?? "")?.[0];
    this.add({ ...tested, test: fault ? errorName || fault.kind : "ran", line: fault?.line?.toString() });
  }

  addStar(rung: string, source: string, { variant, rounds }: Conditions): void {
    const held = this.work.stars.find((star) => star.rung === rung);
    if (held?.version && held.check !== "refuted") return;
    const at = String(versionOf(this.work, versionId(source))?.at ?? 0);
    this.add({ game: this.game, typing: newRun(), source, at, stars: rung, variant, rounds: String(rounds) });
  }

  protected now(): number {
    return Date.now();
  }

  /** Shows `saved`, with what has been done here since. */
  protected showWith(saved: Work, saves: Iterable<Save> = this.unsaved.values()): void {
    this.work = saved;
    for (const save of saves) {
      const next = save.game === this.game && withSaveOfAnyLength(this.work, save, { game: this.game, now: Infinity });
      if (next && !isRefusal(next)) this.work = next;
    }
  }

  /** Moves in what was kept under `prefix` before there were versions: a draft, an earlier one, and stars. */
  protected migrate(prefix: string): void {
    const keys = ["earlierDraft", "draft", "base"].map((name) => prefix + name);
    const [earlier, draft, base] = keys.map((key) => readStored<string>("localStorage", key, this.browser));
    const stars = readStored<string[]>("localStorage", `${prefix}stars`, this.browser);
    // In a class, `base` is a fingerprint of the server's draft. If that has changed since, it stays the newest.
    const [newest] = this.work.versions;
    const isBehind = newest && base !== null && base !== String(2 ** 32 * seededRandom(newest.source)());
    const olderTime = (newest?.at ?? this.now()) - 2;
    const moved: Fields[] = [];
    if (earlier !== null) moved.push({ source: earlier, at: String(olderTime) });
    if (draft !== null) moved.push({ source: draft, at: String(isBehind ? olderTime + 1 : this.nextTime()) });
    if (stars?.length) moved.push({ stars: stars.join() });
    const stored = moved.map((fields) => this.add({ ...fields, game: this.game, typing: newRun(), keep: "yes" }));
    if (stored.includes(false)) return;
    for (const key of [...keys, `${prefix}stars`]) writeStored("localStorage", key, null, this.browser);
  }

  private keepNewest(): void {
    const [newest] = this.work.versions;
    if (newest?.typing) this.add({ ...this.saveOf(newest.source, newest.at), keep: "yes" });
  }

  private saveOf(source: string, at: number): Save {
    if (this.work.versions[0]?.typing !== this.run) this.run = newRun();
    return { game: this.game, typing: this.run, source, at: String(at) };
  }

  /** Later than every known version, even if the clock has been put back. */
  private nextTime(): number {
    return Math.max(this.now(), (this.work.versions[0]?.at ?? 0) + 1);
  }
}

/** The work of the workshop alone, in local storage. Every tab follows the others. */
export class OwnStore extends WorkStore {
  private readonly key = `${this.game} work`;

  constructor(browser: Window, game: GameId) {
    super(browser, game);
    this.read();
    this.migrate(game === "rps" ? "" : `${game} `);
    browser.addEventListener("storage", ({ key }) => {
      if (key !== this.key) return;
      this.read();
      this.onChange?.();
    });
  }

  get status(): SaveStatus {
    return this.isAllStored ? "inBrowser" : "nowhere";
  }

  get isAllStored(): boolean {
    return this.unsaved.size === 0;
  }

  protected add(save: Save): boolean {
    this.unsaved.set(save.typing, save);
    this.read();
    const isStored = writeStored("localStorage", this.key, this.work, this.browser);
    if (isStored) this.unsaved.clear();
    this.onChange?.();
    return isStored;
  }

  private read(): void {
    this.showWith(readStored<Work>("localStorage", this.key, this.browser) ?? this.work);
  }
}
