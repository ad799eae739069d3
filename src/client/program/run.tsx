import { isBoardGame } from "../../engine/contest/games";
import type { Conditions } from "../../engine/contest/settings";
import type { Sandbox } from "../../sandbox/sandbox";
import { Progress } from "../../views/contest/results";
import { openSandbox, whyNoPython } from "./open-sandbox";
import { show, t } from "./words";

const { workshop: words } = t;

/** A shorter wait needs no explaining. */
const QUIET_SECONDS = 2;

export function showProblem(message: string, codeLine?: string): void {
  show("test-results", [<p class="alert">{message}</p>, codeLine && <pre id="faulty-line">{codeLine.trim()}</pre>]);
}

/** One Test, or one game against the program. It shows that Python is at work, and can be stopped at any moment. */
export class Run implements Pick<Sandbox, "play"> {
  private readonly controller = new AbortController();
  private startedAt = 0;

  constructor(private readonly conditions: Conditions) {}

  get isStopped(): boolean {
    return this.controller.signal.aborted;
  }

  stop(): void {
    this.controller.abort();
  }

  /** Gets Python ready before the first Test asks for it. */
  async prepare(): Promise<void> {
    await this.attempt(async () => {
      await this.openSandbox("test-results");
      show("test-results", <p id="python-ready">{words.pressTest}</p>);
    });
  }

  /** Gives undefined if the work was stopped, or if Python failed, which it then explains. */
  async attempt<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await work();
    } catch (error) {
      if (!this.isStopped) showProblem(whyNoPython(error));
      return undefined;
    }
  }

  showBusy(): void {
    this.startedAt = performance.now();
    show(
      "test-results",
      <div class="outcome busy">
        <p>
          {words.playing} <small id="alive" aria-hidden="true" />
        </p>
        <button type="button" id="stop" class="button">
          {t.room.stop}
        </button>
      </div>,
    );
  }

  play: Sandbox["play"] = async (request) => {
    show("alive", t.contest.loading);
    const sandbox = await this.openSandbox("alive");
    return sandbox.play(request, { signal: this.controller.signal, onAlive: ({ round }) => this.showAlive(round) });
  };

  /** The download's progress is shown in the element with this id. */
  private async openSandbox(id: string): Promise<Sandbox> {
    const sandbox = await openSandbox({ threads: 1, programs: 1 }, (share) => {
      // The last tenth is Python's start.
      if (!this.isStopped) show(id, <Progress label={t.contest.loading} share={0.9 * share} />);
    });
    this.controller.signal.throwIfAborted();
    return sandbox;
  }

  private showAlive(round: number): void {
    const seconds = Math.floor((performance.now() - this.startedAt) / 1000);
    const where = isBoardGame(this.conditions.game) ? words.game(round) : words.round(round);
    show("alive", seconds >= QUIET_SECONDS && `${where} · ${words.running(seconds)}`);
  }
}
