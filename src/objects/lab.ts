import { DurableObject } from "cloudflare:workers";
import type { Computation } from "../engine/computation";
import { type MatchResult, type MatchSetup, runMatch } from "../engine/lab/match";
import { labPairings, type Played, playRoundRobin, type RoundRobinSetup } from "../engine/lab/round-robin";
import type { Refused } from "../engine/refusal";
import { type Line, type Study, study } from "../engine/tictactoe/study";
import type { Bindings } from "./bindings";
import { TimeSlicer } from "./time-slicer";

/** How long a round robin goes on for one request. It stops when nobody asks for more. */
const STEP_MS = 1000;
const RUNS_KEPT = 200;

interface RoundRobin {
  played: Played[];
  work: Computation<Played[]>;
  isAllowed: Promise<boolean>;
  /** Shared by everyone who is following it. */
  step: Promise<unknown> | null;
}

/**
 * Runs simulations and searches. It stores nothing: it exists because a Durable Object may compute for 30 s,
 * and a Worker on the free plan for 10 ms.
 */
export class LabObject extends DurableObject<Bindings> {
  private readonly slicer = new TimeSlicer();
  /** One that is lost to an eviction is simply played again. */
  private readonly roundRobins = new Map<string, RoundRobin>();
  /** For each visitor and game, the positions shown since it last counted against the limit. */
  private readonly positionsShown = new Map<string, Set<number>>();

  /** Stepping through a game counts as one run, until a position is asked for again. */
  async analyse(line: Line, visitorId: string, address: string): Promise<Study | Refused<"too_fast">> {
    const name = `${visitorId} ${line.moves}`;
    const shown = this.positionsShown.get(name);
    const isStep = shown !== undefined && !shown.has(line.at);
    if (!isStep && !(await this.allows(address))) return { refused: "too_fast" };
    keepRecent(this.positionsShown, name, (isStep ? shown : new Set<number>()).add(line.at));
    return this.slicer.finish(study(line));
  }

  async playMatch(setup: MatchSetup, address: string): Promise<MatchResult | Refused<"too_fast">> {
    return (await this.allows(address)) ? this.slicer.finish(runMatch(setup)) : { refused: "too_fast" };
  }

  /** Plays on from `known`, or from where it had got to. It counts against a limit once, however many follow it. */
  async advance(setup: RoundRobinSetup, known: Played[], address: string): Promise<Played[] | Refused<"too_fast">> {
    const name = JSON.stringify(setup);
    const run = this.roundRobins.get(name) ?? {
      played: known,
      work: playRoundRobin(setup, known),
      isAllowed: this.allows(address),
      step: null,
    };
    keepRecent(this.roundRobins, name, run);
    if (!(await run.isAllowed)) {
      this.roundRobins.delete(name);
      return { refused: "too_fast" };
    }
    if (run.played.length < labPairings(setup).length) {
      run.step ??= this.slicer.advance(run.work, STEP_MS).finally(() => {
        run.step = null;
      });
      await run.step;
    }
    return run.played;
  }

  private async allows(address: string): Promise<boolean> {
    return (await this.env.LAB_LIMIT.limit({ key: address })).success;
  }
}

function keepRecent<Run>(runs: Map<string, Run>, name: string, run: Run): void {
  runs.delete(name);
  runs.set(name, run);
  const [leastRecent] = runs.keys();
  if (runs.size > RUNS_KEPT) runs.delete(leastRecent);
}
