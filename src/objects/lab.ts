import { DurableObject } from "cloudflare:workers";
import { type Conditions, type MatchResult, type MatchSetup, runMatch } from "../engine/lab/match";
import { PAIRINGS, playPairings } from "../engine/lab/round-robin";

/**
 * Runs simulations. It stores nothing: it exists because a Durable Object may compute for 30 s,
 * and a Worker on the free plan for 10 ms.
 */
export class LabObject extends DurableObject {
  /** Each round robin has an object of its own. If that is evicted, the same pairings are simply played again. */
  private readonly leads: number[] = [];

  match(setup: MatchSetup): MatchResult {
    return runMatch(setup);
  }

  /** The leads in at least the first `count` pairings. */
  roundRobin(conditions: Conditions, count: number): number[] {
    this.leads.push(...playPairings(conditions, PAIRINGS.slice(this.leads.length, count)));
    return this.leads;
  }
}
