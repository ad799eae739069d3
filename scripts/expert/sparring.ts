import { allBest, argmax, range, shares, zeros } from "../../src/engine/numbers";
import { seededRandom, shuffle } from "../../src/engine/random";
import { countThrows, NONE, type Past, rewind, throwAgo, throwAt } from "../../src/engine/rps/history";
import { STRATEGIES } from "../../src/engine/rps/strategies";
import type { Plan, Strategy } from "../../src/engine/rps/thinking";
import { bestReplies, evenMix, type WeaponSet } from "../../src/engine/rps/weapons";

// Programs for the expert to spar with: one or more of each kind that the RoShamBo competitions attracted.

/** Names the opponent's next throw, or `NONE`. */
type Predictor = (past: Past) => number;

function counter(set: WeaponSet, weapon: number): number {
  return bestReplies(set, evenMix(set, [weapon]))[0];
}

function replyTo(set: WeaponSet, predicted: number): Plan {
  return { mix: predicted === NONE ? set.safeMix : evenMix(set, [counter(set, predicted)]) };
}

function markov(order: number): Strategy {
  return ({ set, theirs }) => {
    const context = theirs.slice(theirs.length - order);
    const sequels = zeros(set.weapons.length);
    for (let at = 0; at + order < theirs.length; at++) {
      if (theirs.startsWith(context, at)) sequels[throwAt(theirs, at + order)]++;
    }
    return { mix: evenMix(set, bestReplies(set, shares(sequels))) };
  };
}

/** What they threw after the longest earlier stretch like the present, in the record that `of` picks. */
function matchHistory(of: (past: Past) => string): Predictor {
  return (past) => {
    const record = of(past);
    let sequel = NONE;
    for (let length = 1; length < Math.min(20, record.length); length++) {
      const at = record.lastIndexOf(record.slice(-length), record.length - length - 1);
      if (at < 0) break;
      sequel = at + length;
    }
    return sequel === NONE ? NONE : throwAt(past.theirs, sequel);
  };
}

const theirThrows = matchHistory(({ theirs }) => theirs);
const bothThrows = matchHistory(({ mine, theirs }) =>
  Array.from(theirs, (digit, at) => (5 * Number(digit) + throwAt(mine, at)).toString(25)).join(""),
);
const favourite: Predictor = ({ set, theirs }) => argmax(countThrows(set, theirs));

/** Runs each predictor on both sides, adds two second guesses to each, and follows the best so far. */
function secondGuesser(predictors: Predictor[], decay: number): Strategy {
  const guesses = (past: Past): number[] =>
    predictors
      .flatMap((predict) => [predict(past), predict({ ...past, mine: past.theirs, theirs: past.mine })])
      .flatMap((guess) => {
        if (guess === NONE) return [NONE, NONE, NONE];
        const second = counter(past.set, guess);
        return [guess, second, counter(past.set, second)];
      });
  return (past, memory) => {
    const { set } = past;
    const scores = Array.isArray(memory) ? [...memory] : zeros(predictors.length * 6);
    if (past.rounds > 0) {
      guesses(rewind(past, 1)).forEach((guess, index) => {
        const gain = guess === NONE ? 0 : set.payoff[counter(set, guess)][throwAgo(past.theirs, 1)];
        scores[index] = scores[index] * decay + gain;
      });
    }
    return { ...replyTo(set, guesses(past)[argmax(scores)]), memory: scores };
  };
}

/** Avoids repeating any stretch of its own throws, as a de Bruijn sequence does. */
const deBruijn: Strategy = ({ set, mine }) => ({
  mix: evenMix(
    set,
    allBest(set.weapons, (weapon) => -mine.lastIndexOf(mine.slice(-3) + weapon)),
  ),
});

/** Goes by one side's throws over the whole match, which is longer than a history. */
function counting(side: "mine" | "theirs", mixFor: (set: WeaponSet, counts: number[]) => number[]): Strategy {
  return (past, memory) => {
    const before: number[] = Array.isArray(memory) ? memory : zeros(past.set.weapons.length);
    const counts = before.map((count, weapon) => count + Number(weapon === throwAgo(past[side], 1)));
    return { mix: mixFor(past.set, counts), memory: counts };
  };
}

function reciting(sequence: number[]): Strategy {
  return ({ set, rounds }) => ({ mix: evenMix(set, [sequence[rounds % sequence.length]]) });
}

/** Of three weapons, with no stretch of six twice. It takes the first weapon of a shuffle that makes a new stretch. */
function unrepeatingSequence(): number[] {
  const random = seededRandom("unrepeating");
  let text = "";
  while (text.length < 1000) {
    const weapons = shuffle([0, 1, 2], random);
    text += weapons.find((weapon) => !text.includes(text.slice(-5) + weapon)) ?? weapons[0];
  }
  return Array.from(text, Number);
}

const tune = seededRandom("tune");

export const SPARRING_PARTNERS: Record<string, Strategy> = {
  constant: STRATEGIES["always-rock"],
  cycling: STRATEGIES.cycle,
  biased: ({ set }) => ({ mix: shares(set.weapons.map((weapon) => (weapon === 2 ? 3 : 1))) }),
  drifting: ({ set, rounds }) => ({ mix: shares(set.weapons.map((weapon) => 1 + Math.sin(rounds / 40 + 2 * weapon))) }),
  "never-repeating": STRATEGIES["never-repeat"],
  flattening: ({ set, mine }) => {
    const counts = countThrows(set, mine);
    return {
      mix: evenMix(
        set,
        allBest(set.weapons, (weapon) => -counts[weapon]),
      ),
    };
  },
  "usually its least used": counting("mine", (set, counts) =>
    evenMix(
      set,
      allBest(set.weapons, (weapon) => -counts[weapon]),
    ).map((chance) => 0.7 * chance + 0.3 / counts.length),
  ),
  "against our commonest of the match": counting("theirs", (set, counts) =>
    evenMix(set, [counter(set, argmax(counts))]),
  ),
  "a fixed sequence of 400": reciting(range(400).map(() => Math.floor(3 * tune()))),
  "a fixed sequence that avoids repeats": reciting(unrepeatingSequence()),
  "de Bruijn": deBruijn,
  frequency: markov(0),
  "Markov 1": markov(1),
  "Markov 2": markov(2),
  "Markov 3": markov(3),
  "Markov 5": markov(5),
  "history matching": (past) => replyTo(past.set, theirThrows(past)),
  "history matching, both sides": (past) => replyTo(past.set, bothThrows(past)),
  "second-guessing the last throw": secondGuesser([({ theirs }) => throwAgo(theirs, 1)], 0.9),
  "second-guessing, short memory": secondGuesser([theirThrows, bothThrows, favourite], 0.9),
  "second-guessing, long memory": secondGuesser([theirThrows, bothThrows, favourite], 1),
  random: ({ set }) => ({ mix: set.safeMix }),
};
