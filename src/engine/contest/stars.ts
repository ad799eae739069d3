import { EVERY_REPLY, EVERYONE } from "../programming";
import { isBoardGame, programmingOf } from "./games";
import type { Attempt } from "./match";
import { matchesOf, type Verdict, verdictIn } from "./ranking";
import type { Conditions } from "./settings";

// What earns a star. A pupil's Test and the host's confirming both ask here, so they cannot disagree.

/** In fewer rounds, even the right idea could not be told from luck. With five weapons its edge is smaller. */
const minRounds = (variant: Conditions["variant"]): number => (variant === "spock" ? 300 : 100);

/** The ladder's dice are public. With these, no rung falls by luck to the answer to the rung before it. */
export const LADDER_SEED = 37;

/** Plays the program, in seat 0, against a built-in opponent, with `LADDER_SEED`. */
export type PlayRung = (source: string, opponent: string, conditions: Conditions) => Promise<Attempt>;

export interface StarClaim {
  play: PlayRung;
  conditions: Conditions;
  source: string;
  rung: string;
}

export function ladderConditions({ game, variant, rounds }: Conditions): Conditions {
  return { game, variant, rounds: isBoardGame(game) ? rounds : Math.max(minRounds(variant), rounds) };
}

/** How many of the field a program has to beat, for the star against everyone. */
export function matchesNeeded({ game }: Conditions): number {
  return Math.floor(programmingOf(game).field.length / 2) + 1;
}

/** Only on ultimate can a program hope to beat the expert. */
export function isDrawEnough({ game }: Conditions, rung: string): boolean {
  return rung === "expert" && game !== "ultimate";
}

/** Plays no more matches than it takes to know. */
export async function earnsStar(claim: StarClaim): Promise<boolean> {
  const { conditions, rung } = claim;
  if (!programmingOf(conditions.game).ladder.includes(rung)) return false;
  if (rung === EVERYONE) return beatsMostOfField(claim);
  // The expert tries a program that uses `random` again, with other luck.
  if (rung === EVERY_REPLY) return (await neverLoses(claim, EVERY_REPLY)) && neverLoses(claim, "expert");
  if (isDrawEnough(conditions, rung)) return neverLoses(claim, rung);
  return (await verdictAgainst(claim, rung)) === "beats";
}

async function verdictAgainst({ play, source, ...claim }: StarClaim, opponent: string): Promise<Verdict | "fault"> {
  const conditions = ladderConditions(claim.conditions);
  const { wins, faults } = await play(source, opponent, conditions);
  if (faults[0]) return "fault";
  const [match] = matchesOf("yours", [{ sides: ["yours", opponent], wins }], conditions.rounds);
  return verdictIn(conditions, match);
}

async function neverLoses(claim: StarClaim, opponent: string): Promise<boolean> {
  const verdict = await verdictAgainst(claim, opponent);
  return verdict === "beats" || verdict === "level";
}

async function beatsMostOfField(claim: StarClaim): Promise<boolean> {
  let needed = matchesNeeded(claim.conditions);
  for (const opponent of programmingOf(claim.conditions.game).field) {
    const verdict = await verdictAgainst(claim, opponent);
    if (verdict === "fault") return false;
    if (verdict === "beats") needed--;
    if (needed === 0) return true;
  }
  return false;
}
