import type { Fault } from "../../engine/contest/fault";
import { isBoardGame, programmingOf } from "../../engine/contest/games";
import { playsAsInCs50, pythonEntry } from "../../engine/contest/program";
import { proofOf } from "../../engine/contest/proof";
import { matchesOf, type OwnMatch, type Verdict, verdictIn } from "../../engine/contest/ranking";
import { replay } from "../../engine/contest/replay";
import type { Conditions } from "../../engine/contest/settings";
import { earnsStar, LADDER_SEED, matchesNeeded, type PlayRung } from "../../engine/contest/stars";
import { gameOf } from "../../engine/games";
import { EVERY_REPLY, EVERYONE } from "../../engine/programming";
import type { Sandbox } from "../../sandbox/sandbox";
import type { MatchResult } from "../../sandbox/worker";
import { faultInWords, nearLimitInWords } from "../../views/contest/fault";
import { programScreenOf } from "../../views/contest/games";
import type { Outcome } from "../../views/contest/ladder";
import type { Watched } from "../../views/contest/replay";
import { builtInName } from "../../views/contest/results";
import type { Rung } from "../../views/play/program-screen";
import { matchConditions } from "./open-sandbox";
import { t } from "./words";

// What one press of Test plays, and what it comes to.

const { workshop: words } = t;

export interface TestMatch extends OwnMatch {
  verdict: Verdict;
  watched: Watched;
  result: MatchResult;
  fault: Fault | null;
}

interface Report {
  outcome: Outcome;
  /** The first is the one to watch. */
  matches: TestMatch[];
  /** The turn to open its replay on, if it should stand still. */
  at?: number;
}

/** Something to know about a program that ran. */
interface Caution {
  message: string;
  line?: number | null;
}

export interface Trial extends Report {
  hasStar: boolean;
  cautions: Caution[];
}

/** A match that a fault ended. */
export type Failure = TestMatch & { fault: Fault };

const hasFailed = (match: TestMatch): match is Failure => match.fault !== null;

type PlayForResult = (...match: Parameters<PlayRung>) => Promise<MatchResult>;

interface Setup {
  play: PlayForResult;
  conditions: Conditions;
  source: string;
  rung: Rung;
}

/** The `play` of `earnsStar`. */
export function playRungIn(sandbox: Pick<Sandbox, "play">): PlayForResult {
  return (source, opponent, conditions) =>
    sandbox.play({
      sides: [pythonEntry("yours", source), { id: opponent }],
      conditions: matchConditions(conditions, LADDER_SEED),
      cacheKey: source,
      wantsCalls: true,
    });
}

async function playAgainst({ play, conditions, source, rung }: Setup, opponent: string): Promise<TestMatch> {
  const result = await play(source, opponent, conditions);
  const [match] = matchesOf("yours", [{ sides: ["yours", opponent], wins: result.wins }], conditions.rounds);
  const names = [words.yours, opponent === rung.id ? rung.name : builtInName(t, opponent)] as const;
  const watched: Watched = {
    conditions,
    turns: replay(conditions, result.record),
    seat: 0,
    names,
    calls: result.calls,
    plays: result.notes[0].plays,
  };
  return { ...match, verdict: verdictIn(conditions, match), watched, result, fault: result.faults[0] };
}

export async function runTrial({ play, conditions, source, rung }: Setup): Promise<Trial | Failure> {
  // The star is decided by the matches that are shown, without playing them again.
  const results: Record<string, Promise<MatchResult>> = {};
  const playOnce: PlayForResult = (_source, opponent) => (results[opponent] ??= play(source, opponent, conditions));
  const report = await reportOn({ play: playOnce, conditions, source, rung });
  if ("fault" in report) return report;
  return {
    ...report,
    hasStar: await earnsStar({ play: playOnce, conditions, source, rung: rung.id }),
    cautions: cautionsOn(source, conditions, await Promise.all(Object.values(results))),
  };
}

function cautionsOn(source: string, conditions: Conditions, results: MatchResult[]): Caution[] {
  const { warning } = results[0].notes[0];
  const nearLimit = results.map(({ notes }) => nearLimitInWords(t, notes[0])).find(Boolean);
  const globalLine = 1 + source.split("\n").findIndex((line) => /^\s+global\s/.test(line));
  const cautions: Caution[] = [];
  if (warning) cautions.push({ message: faultInWords(t, warning, conditions), line: warning.line });
  if (nearLimit) cautions.push({ message: nearLimit });
  if (globalLine > 0 && isBoardGame(conditions.game))
    cautions.push({ message: `${t.contest.atLine(globalLine)} ${words.forgets}` });
  return cautions;
}

async function reportOn(setup: Setup): Promise<Report | Failure> {
  if (setup.rung.id === EVERYONE) return againstEveryone(setup);
  if (setup.rung.id === EVERY_REPLY) return prove(setup);
  const match = await playAgainst(setup, setup.rung.id);
  if (hasFailed(match)) return match;
  const { verdict, wins, ties, losses, opponent } = match;
  const luck = verdict === "level" && wins !== losses && (opponent === "random" ? t.thinking.onlyLuck : words.tooClose);
  const detail = [words.record(wins, ties, losses), luck].filter(Boolean).join(" ");
  return { outcome: { verdict, title: words.verdicts[verdict], detail }, matches: [match] };
}

async function againstEveryone(setup: Setup): Promise<Report | Failure> {
  const matches: TestMatch[] = [];
  for (const opponent of programmingOf(setup.conditions.game).field) {
    const match = await playAgainst(setup, opponent);
    if (hasFailed(match)) return match;
    matches.push(match);
  }
  const won = matches.filter(({ verdict }) => verdict === "beats").length;
  const needed = matchesNeeded(setup.conditions);
  const verdict = won >= needed ? "beats" : "loses";
  const outcome: Outcome = {
    verdict,
    title: words.verdicts[verdict],
    detail: words.wonMatches(won, matches.length, needed),
  };
  // The match to watch is the best after a star, and otherwise the worst, which has most to teach.
  const worstFirst = matches.sort((a, b) => b.losses - b.wins - (a.losses - a.wins));
  return { outcome, matches: verdict === "beats" ? worstFirst.reverse() : worstFirst };
}

/** If no reply wins, it plays the expert. That gives a match to watch, and tries a program that uses `random` again. */
async function prove(setup: Setup): Promise<Report | Failure> {
  const { conditions } = setup;
  const proof = await playAgainst(setup, EVERY_REPLY);
  if (hasFailed(proof)) return proof;
  const match = proof.losses > 0 ? proof : await playAgainst(setup, "expert");
  if (hasFailed(match)) return match;
  if (match.losses === 0) {
    const { title, detail } = proofOf(proof.result) === "notBeaten" ? words.notBeaten : words.unbeatable;
    return { outcome: { verdict: "beats", title, detail }, matches: [match] };
  }

  // The proof's record is one game, which seat 0 starts, whoever that was. The loser is the one who did not move last.
  const { turns } = match.watched;
  const end = turns.find(({ outcome }) => (match === proof ? outcome !== null : outcome === 1)) ?? turns[0];
  const game = turns.filter(({ round }) => round === end.round);
  const why = programScreenOf(conditions.game).whyLost?.(t, gameOf(conditions.game).view(end.after, null));
  const watched: Watched = { ...match.watched, turns: game, seat: end.outcome === 0 ? 1 : 0, calls: [] };
  const detail = [why?.words, playsAsInCs50(watched.plays) && t.contest.setOrder].filter(Boolean).join(" ");
  const outcome: Outcome = { verdict: "loses", title: words.beatable, detail };
  return { outcome, matches: [{ ...match, watched }], at: 1 + (why?.ply ?? 0) };
}
