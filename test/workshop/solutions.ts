import { withHint } from "../../src/client/program/hint";
import { WEAPON_SETS } from "../../src/engine/rps/weapons";
import english from "../../src/i18n/languages/en";
import { programScreenOf } from "../../src/views/contest/games";

// The answers to the workshop's hints. They are kept here so that no page ever downloads one.

const quoted = (weapon) => `"${weapon}"`;

/** What a pupil could write in BEATS. */
const BEATS = {
  classic: { rock: "paper", paper: "scissors", scissors: "rock" },
  well: { rock: "paper", paper: "scissors", scissors: "well", well: "paper" },
  spock: { rock: "paper", paper: "scissors", scissors: "rock", lizard: "rock", spock: "paper" },
};

/** The best throw when each weapon in turn is ruled out. */
const SAFEST = {
  well: ["paper", "well", "paper", "paper"],
  spock: ["scissors", "rock", "paper", "spock", "rock"],
};

function rpsAnswers(variant) {
  const { ids } = WEAPON_SETS[variant];
  const beats = (index) => quoted(BEATS[variant][ids[index % ids.length]]);
  return {
    "always-rock": ['"paper"'],
    giveaway: ['"rock"', '"rock"', '"paper"'],
    cycle: [...ids.slice(0, -1).flatMap((id, index) => [quoted(id), beats(index + 1)]), beats(0)],
    "copy-last": [...ids.map((_, index) => beats(index)), "last_of(mine)"],
    "beat-last": ["BEATS[last_of(mine)]", "BEATS[their_next]"],
    "never-repeat":
      variant === "classic"
        ? ["last_of(theirs)", "BEATS[throw] == ruled_out", "throw"]
        : [...SAFEST[variant].map(quoted), "SAFEST[last_of(theirs)]"],
    "beat-most-frequent": ["max(BEATS, key=mine.count)", "BEATS[my_favourite]", "BEATS[their_next]"],
    everyone: {
      table: "seen = {}",
      code: `if len(theirs) < 2:
    return "rock"
before = (mine[-2], theirs[-2])
seen[before] = seen.get(before, []) + [theirs[-1]]
followers = seen.get((mine[-1], theirs[-1]), theirs)
return BEATS[max(BEATS, key=followers.count)]`,
    },
  };
}

const ANSWERS = {
  rps: rpsAnswers,
  tictactoe: () => ({
    sleepy: null,
    "top-row": ["me", "move"],
    racer: ["other(me)", "board", "them", "move", "move"],
    corners: ["(1, 1) in moves", "(1, 1)"],
    wall: ["after(board, me, move)", "free(next_board)", "wins(next_board, me, cell)", "threats += 1", "threats >= 2"],
    "every-reply": {
      code: `def score(board, mark, move):
    if wins(board, mark, move):
        return 1
    next_board = after(board, mark, move)
    replies = []
    for cell in free(next_board):
        replies.append(score(next_board, other(mark), cell))
    return -max(replies, default=0)
return max(moves, key=lambda move: score(board, me, move))`,
    },
  }),
  ultimate: () => ({
    random: ["me", "move"],
    grabber: ["sends_to(board, move)", "takes(board, other(me), cell)", "safe.append(move)", "safe"],
    builder: {
      code: `def score(move):
    next_board = after(board, me, move)
    points = -len(sends_to(next_board, move)) / 9
    for cell in free(next_board, move[0] // 3, move[1] // 3):
        if takes(next_board, me, cell):
            points += 2
    if takes(board, other(me), move):
        points += 1
    return points
return max(moves, key=score)`,
    },
  }),
};

/** For the first bonus rung of rock-paper-scissors. */
export const BEATS_CASUAL = `THROWS = ["rock", "paper", "scissors"]
def choose(mine, theirs):
    followers = [b for a, b in zip(mine, mine[1:]) if a == mine[-1]]
    return THROWS[THROWS.index(max(THROWS, key=followers.count)) - 1]`;

function fillGaps(source, fills) {
  const left = [...fills];
  return source.replaceAll("___", () => left.shift());
}

/**
 * A pupil's climb from the starter, one entry for each rung that has a star and a hint. `source` earns the star, and
 * `before` is the program that they came with. Where the hint has code, `given` is what its button makes of `before`.
 */
export function solutionsOf(game, variant = "classic", t = english) {
  const screen = programScreenOf(game);
  const answers = ANSWERS[game](variant);
  let source = screen.starter(t);
  return screen
    .rungs(t, variant)
    .filter(({ id }) => id in answers)
    .map(({ id, hint }) => {
      const answer = answers[id];
      const before = source;
      const given = hint.code && withHint(t, game, before, hint);
      if (answer) source = given ? fillGaps(given, answer) : withHint(t, game, before, answer);
      return { rung: id, before, given, fills: given && answer, source };
    });
}
