import { expect, test } from "vitest";
import { FREE, positionAfter, winnerOf } from "../../src/engine/board/board";
import { gameOf } from "../../src/engine/games";
import { range } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { pastOf } from "../../src/engine/rps/history";
import { remarkOn } from "../../src/engine/rps/remark";
import { RPS_VARIANTS, WEAPON_SETS } from "../../src/engine/rps/weapons";
import { remarkOnBoard } from "../../src/engine/tictactoe/remark";
import { SHAPES, TICTACTOE_VARIANTS } from "../../src/engine/tictactoe/rules";
import { remarkOnGrid } from "../../src/engine/ultimate/remark";
import { positionAfter as ultimateAfter } from "../../src/engine/ultimate/rules";
import { LANGUAGES } from "../../src/i18n/messages";
import { remarkInWords } from "../../src/views/rps/thinking";

const rps = gameOf("rps");

/** Each gives the throw that a player with that habit would make after the round [own, other]. */
const PLAYERS = [
  () => 0,
  (_set, [own]) => own,
  (_set, [, other]) => other,
  (set, [own]) => (own + 1) % set.weapons.length,
  (set, [, other]) => set.weapons.find((weapon) => set.payoff[weapon][other] > 0),
  (set, [own, other], random) => (set.payoff[own][other] > 0 ? own : pick(set.weapons, random)),
  (set, _last, random) => pick(set.weapons, random),
];

function* matchAgainst(level, variant, player, random) {
  const set = WEAPON_SETS[variant];
  let state = rps.start(rps.parseOptions({ variant }), null);
  let memory = null;
  const rounds = [];
  while (rounds.length < 40) {
    const chosen = rps.bot(level, rps.view(state, 1), memory, random);
    memory = chosen.memory;
    state = rps.apply(state, 1, chosen.move).state;
    const weapon = rounds.length > 0 && random() < 0.8 ? player(set, rounds.at(-1), random) : pick(set.weapons, random);
    state = rps.apply(state, 0, rps.parseMove(state, String(weapon + 1), { local: {}, all: {} })).state;
    const view = rps.view(state, 0);
    rounds.push(view.last.weapons);
    yield { view, rounds };
  }
}

/** The habit as a player would check it, from the list of rounds. Null where it does not apply. */
function keeps({ payoff }, { after, does }, last, weapon) {
  if (!last) return after === null && typeof does === "number" ? weapon === does : null;
  const [own, other] = last;
  const facts = { own, other, result: ["loses", "same", "beats"][payoff[own][other] + 1] };
  if (Object.entries(after ?? {}).some(([clue, value]) => facts[clue] !== value)) return null;
  const kept = {
    repeat: weapon === own,
    switch: weapon !== own,
    copy: weapon === other,
    counter: payoff[weapon][other] > 0,
  };
  return kept[does] ?? weapon === does;
}

test.each(RPS_VARIANTS)("with the %s weapons, no remark is contradicted by the throw or the history", (variant) => {
  const [set, random, kinds] = [WEAPON_SETS[variant], seededRandom(variant), new Set()];
  for (const [index, player] of range(8)
    .flatMap(() => PLAYERS)
    .entries())
    for (const { view, rounds } of matchAgainst(index % 2 ? "casual" : "expert", variant, player, random)) {
      const { thinking } = view.last.seal;
      const { kind, thrown, expected, habit } = remarkOn(pastOf(set, view.history, 0), thinking);
      kinds.add(kind);
      for (const t of LANGUAGES) expect(remarkInWords(t, view)).not.toMatch(/undefined|null|NaN|%|^$/);
      expect(kind === "guess").toBe(thinking.reason.kind === "guess");
      if (kind !== "guess") expect(thrown).toBe(rounds.at(-1)[1]);
      if (expected === undefined) continue;
      expect([set.payoff[thrown][expected], thinking.forecast[expected]]).toEqual([1, Math.max(...thinking.forecast)]);
      if (!habit) continue;
      expect(keeps(set, habit, rounds.at(-2), expected)).toBe(true);
      const kept = rounds.map(([weapon], round) => keeps(set, habit, rounds[round - 1], weapon));
      expect(kept.filter((is) => is === true).length).toBeGreaterThan(kept.filter((is) => is === false).length);
    }
  expect([...kinds]).toEqual(expect.arrayContaining(["guess", "unsure", "hunch", "habit"]));
});

test.each(TICTACTOE_VARIANTS)(
  "on the %s board, every remark is true, and none is made while the player can win",
  (variant) => {
    const [shape, random, kinds] = [SHAPES[variant], seededRandom(variant), new Set()];
    const winsFor = (side, moves) =>
      shape.lines.flatMap((line) => {
        const free = line.filter((cell) => !moves.includes(cell));
        return free.length === 1 && line.every((cell) => free[0] === cell || moves.indexOf(cell) % 2 === side)
          ? free
          : [];
      });
    for (let game = 0; game < (variant === "cube" ? 60 : 300); game++)
      for (const moves = []; winnerOf(positionAfter(shape, moves)) === null; ) {
        const kind = remarkOnBoard({ variant, moves });
        const [player, computer] = [moves.length % 2, 1 - (moves.length % 2)];
        const [beforeTheirs, beforeOwn] = [moves.slice(0, -2), moves.slice(0, -1)];
        const isTrue = {
          missedWin: winsFor(player, beforeTheirs).length > 0,
          forked: new Set(winsFor(computer, moves)).size > 1,
          blocked: winsFor(player, beforeOwn).includes(moves.at(-1)),
          wasBlocked: winsFor(computer, beforeTheirs).includes(moves.at(-2)),
        };
        if (kind) expect([kind, isTrue[kind], winsFor(player, moves)]).toEqual([kind, true, []]);
        kinds.add(kind);
        const free = range(variant === "cube" ? 64 : 9).filter((cell) => !moves.includes(cell));
        const blocks = winsFor(computer, moves);
        moves.push(pick(blocks.length > 0 && random() < 0.7 ? blocks : free, random));
      }
    expect(kinds).toEqual(new Set([null, "missedWin", "forked", "blocked", "wasBlocked"]));
  },
);

test("in ultimate, every remark is true of its position", () => {
  const [random, kinds] = [seededRandom("ultimate"), new Set()];
  for (let game = 0; game < 40; game++)
    for (const moves = []; ultimateAfter(moves).winner === null; ) {
      const [beforeTheirs, beforeOwn, now] = [2, 1, 0].map((ago) => ultimateAfter(moves.slice(0, moves.length - ago)));
      const { kind, board } = remarkOnGrid(moves) ?? {};
      const isTrue = {
        took: beforeOwn.boards[board] === FREE && now.boards[board] === beforeOwn.next,
        lost: beforeTheirs.boards[board] === FREE && beforeOwn.boards[board] === now.next,
        sentTo: String(beforeOwn.playIn) === String(board) && moves.at(-2) % 9 === board,
        freeChoice: beforeOwn.playIn.length > 1,
      };
      if (moves.length > 1) expect([kind, kind === undefined || isTrue[kind]]).toEqual([kind, true]);
      kinds.add(kind);
      const legal = range(81).filter((move) => now.playIn.includes(Math.floor(move / 9)) && !moves.includes(move));
      moves.push(pick(legal, random));
    }
  expect(kinds).toEqual(new Set([undefined, "took", "lost", "sentTo", "freeChoice"]));
});
