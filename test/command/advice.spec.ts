import { expect, test } from "@playwright/test";
import { choose, run } from "./contest-runs";

const lines = (...texts) => `${texts.join("\n")}\n`;
const DEF = "def choose(mine, theirs):";
const after = (...body) => lines(DEF, "    if not theirs:", '        return "rock"', ...body);
const IF_ROCK = '    if theirs[-1] == "rock":';
const elifs = (count) => after(...Array(count).fill("    elif not mine: pass"), "    return 1");
const PAPER = '        return "paper"';

/** Each program, and a part of its reason. */
const FAULTS = {
  unindentedIf: [after('if theirs[-1] == "rock":', PAPER), "Line 4: Start this line with the same spaces as line 2."],
  unindentedBlock: [after('if theirs[-1] == "rock":', '    return "paper"'), "Line 4: This line and those under it"],
  firstLineOutside: [lines(DEF, "if theirs:", '    return "paper"', 'return "rock"'), "Line 2: This line and those"],
  lineAbove: [lines(DEF, "      n = 1", "    return n"), "Line 2: Start this line with the same spaces as line 3."],
  tab: [after('\treturn "paper"'), "Line 4: Start this line with the same spaces as line 2."],
  twoDepths: [
    after(IF_ROCK, "        n = 1", '      return "paper"'),
    "Line 6: The spaces at the start of this line don’t fit",
  ],
  roundBrackets: [
    after('    beats = {"rock": "paper"}', '    return beats("rock")'),
    "Line 5: To look something up in beats, use square brackets",
  ],
  listAsKey: [after('    return {"rock": "paper"}[mine]'), "Line 4: mine is a whole list."],
  printInBranch: [
    after(
      IF_ROCK,
      '        print("paper")',
      '    if theirs[-1] == "paper":',
      '        return "scissors"',
      "    if theirs[-1] == 'scissors':",
      "        return 1",
    ),
    "Line 5: Write return, not print",
  ],
  printWithSpace: [lines(DEF, '    print ("paper")'), "Line 2: Write return, not print"],
  debugging: [lines(DEF, "    if theirs:", PAPER, "    print(theirs)"), "Line 4: It returned nothing"],
  debuggingFirst: [lines(DEF, '    print("rock")', "    if theirs:", PAPER), "Line 3: It returned nothing"],
  printedEarlier: [
    lines(DEF, "    if not mine:", '        print("rock")', "    if not mine:", PAPER),
    "Line 4: It returned nothing",
  ],
  bareElse: [
    after("        else", PAPER),
    "Line 4: Put a colon after else, and start it with the same spaces as line 2.",
  ],
  deepElse: [after("        else:", `    ${PAPER}`), "Line 4: Start this line with the same spaces as line 2."],
  retrun: [after('    retrun "paper"'), "Line 4: Did you mean return?"],
  retrunCalled: [after('    retrun ("paper")'), "Line 4: Did you mean return?"],
  twoSlips: [lines(DEF, "    if theirs", PAPER, "    else", PAPER), "Line 2: This line needs a colon"],
  mien: [after("    return mien[-1]"), "Line 4: Did you mean mine? (NameError: name 'mien' is not defined) That"],
  parameter: [lines("def choose(mien, theirs):", "    return len(mine)"), "Line 1: Did you mean mine?"],
  unset: [after("    return last"), /Line 4: Python doesn’t know the name last\.(?!.*'list')/],
  choice: [choose("return choice([1])", "import random"), "Line 3: Did you mean random.choice?"],
  numbers: [after("    number = 1", "    return numbers"), "Line 5: Did you mean number?"],
  notTheModule: [after("    time.append(1)"), "Line 4: Python doesn’t know the name time."],
  ownModule: [choose("random = random.choice([1])", "import random"), "Line 3: UnboundLocalError"],
  elsePrint: [after('    else print("paper")', "    return 1"), "Line 4: SyntaxError"],
  tooDeep: [elifs(1500), "RecursionError"],
  builtIn: [after("    return lne(mine)"), "Line 4: Did you mean len?"],
  atLeast: [after("    if len(mine) => 1:", PAPER), "Line 4: Did you mean >=?"],
  unequal: [after("    if len(mine) =! 1:", PAPER), "Line 4: Did you mean !=?"],
  elseCondition: [after('    else theirs[-1] == "rock"', PAPER), "Line 4: else takes no condition."],
  emptyIf: [after(IF_ROCK, "    else:", PAPER), "Line 4: This line has nothing under it."],
  emptyFunction: [lines(DEF, "    # to do"), "Line 1: This line has nothing under it."],
  emptyOrOutdented: [after(IF_ROCK, '    return "paper"'), "Line 5: After a line that ends with a colon"],
  comma: [
    choose("return 1", 'BEATS = {\n    "rock": "paper"\n    "paper": "scissors",\n}'),
    "Line 2: This line is missing a “,”.",
  ],
  noMend: [after('    print "rock"'), "Line 4: SyntaxError: Missing parentheses"],
  otherList: [lines(DEF, "    throws = [1, 2, 3]", "    return throws[len(mine) + 3]"), "Line 3: There is no item"],
  emptyList: [
    lines(DEF, "    return [1, 2][theirs[-1] == 'rock']"),
    "Line 2: In the first round, both lists are empty.",
  ],
  notADictionary: [after("    set().remove(1)"), "Line 4: KeyError: 1"],
  tableValue: [choose('return BEATS["rock"]', 'BEATS = {"rock": "ppaer"}'), "Line 1: It returned 'ppaer'"],
  tableKey: [choose('return BEATS["rock"]', 'BEATS = {"Rock": "paper"}'), "Line 1: The dictionary has no such key."],
  loopBelow: [lines(DEF, '    return "rock"', "", "while True:", "    choose([], [])"), "Line 4: It "],
  halfCurly: [after('    if theirs[-1] == "rock”: return “paper"'), "Line 4: Python can’t read the character ” here."],
  ...Object.fromEntries(
    [
      ["    return ___"],
      ["    if mine ___ theirs:", PAPER],
      ["    return mine.___()"],
      ["    for ___ in mine:", PAPER],
      ["    ___ mine:", PAPER],
      ["    if False: return ___", "    return 1"],
    ].map((body, index) => [`gap${index}`, [after(...body), /Line 4: There is still a gap here\. .* ___\.$/]]),
  ),
};

const compares = (condition, ...before) => after(...before, `    if ${condition}:`, PAPER, "    return 1");

const lastOf = (first) =>
  lines("def last_of(throws):", "    if not throws:", `        return "${first}"`, "    return throws[-1]");

const WARNINGS = {
  capital: [compares('theirs[-1] == "Rock"'), 'Line 4: No throw in the lists ever equals "Rock".'],
  french: [
    compares('"pierre" != last', "    last = theirs[-1]"),
    'Line 5: No throw in the lists ever equals "pierre".',
  ],
  among: [compares('mine[0] in ("rock", "R")'), 'Line 4: No throw in the lists ever equals "R".'],
  counted: [compares("theirs[-5:].count(1) > 2"), "Line 4: No throw in the lists ever equals 1."],
  helper: [compares('last_of(theirs) == "Rock"') + lastOf("rock"), "Line 4: No throw in the lists ever equals"],
  whole: [compares('theirs == "rock"'), "Line 4: theirs is a list, so it never equals a throw."],
};

const RIGHT = {
  ownHelper: compares('last_of(theirs) == "none"') + lastOf("none"),
  changed: compares('last == "Rock"', "    last = theirs[-1]", "    last = last.title()"),
  appended: compares('theirs[-1] == "end"', '    theirs.append("end")'),
  letter: compares('theirs[-1][0] == "r" or theirs[-1] == "spock" or theirs == []'),
  manyElifs: elifs(150),
  notGaps: after("    _, __, ___ = 1, 2, 3", "    return 1"),
  drawing: after('    print("___")  # ___', "    return 1"),
};

const filesOf = (table) =>
  Object.fromEntries(Object.entries(table).map(([name, row]) => [`${name}.py`, [row].flat()[0]]));

function expectParts(given, table) {
  expect.soft(Object.keys(given).sort()).toEqual(Object.keys(table).sort());
  for (const [name, [, part]] of Object.entries(table)) expect.soft(given[name] ?? "", name).toMatch(part);
}

test("a slip is blamed on its own line, with advice that mends it or with none", () => {
  const { reasons, warnings } = run(filesOf({ ...FAULTS, ...WARNINGS, ...RIGHT }), "--rounds", "10");
  expectParts(reasons, FAULTS);
  expectParts(warnings, WARNINGS);
});

test("on a board, the pupil's line is blamed and not a helper's", () => {
  const onBoard = (...body) =>
    lines(
      "def choose(board, me, moves):",
      ...body,
      "def after(board, mark, move):",
      "    return board[move[0]]",
      "def own(move):",
      "    return move[0]",
    );
  const faults = {
    argument: [
      onBoard("    after(board, me, 4)"),
      "Line 2: This line calls after, which stopped with an error. (TypeError",
    ],
    ownFunction: [onBoard("    own(4)"), "Line 6: TypeError"],
    printed: [onBoard("    print(moves[0])"), "Line 2: Write return, not print"],
    noLoop: [onBoard("    return move"), "Line 2: Python doesn’t know the name move."],
  };
  const cautions = {
    small: [onBoard('    board[0][0] == "x"', "    return moves[0]"), 'Line 2: No mark ever equals "x".'],
    list: [onBoard("    [1, 1] in moves", "    return moves[0]"), "Line 2: A move never equals a list."],
  };
  const { reasons, warnings } = run(filesOf({ ...faults, ...cautions }), "--game", "tictactoe");
  expectParts(reasons, faults);
  expectParts(warnings, cautions);
});
