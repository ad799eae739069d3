import { describe, expect, test } from "vitest";
import { parseCell } from "../../src/engine/board/notation";
import { parseName } from "../../src/engine/names";
import { parseWeapon } from "../../src/engine/rps/notation";
import { WEAPON_SETS } from "../../src/engine/rps/weapons";
import { messagesFor, vocabularyOf } from "../../src/i18n/messages";
import { after } from "./helpers";

function readThrow(text, variant = "classic", lang = "en") {
  const set = WEAPON_SETS[variant];
  const weapon = parseWeapon(set, text, vocabularyOf(messagesFor(lang)));
  return set.ids[weapon] ?? weapon;
}

describe("a typed throw", () => {
  test.each([
    ...["ROCK", "RoCk", " rock ", "'rock'", "Rock!", "« pierre »", "1", "1.", "１", "r", "pierre", "✊", "✊🏽"].map(
      (text) => [text, "rock"],
    ),
    ...["2", "p", "papier", "feuille", "✋"].map((text) => [text, "paper"]),
    ...["3", "s", "sci", "scissor", "Ciseaux", "✂️", "✌️"].map((text) => [text, "scissors"]),
    ["4", "well", "well"],
    ["puits", "well", "well"],
    ["4", "lizard", "spock"],
    ["lezard", "lizard", "spock"],
    ["lézard", "lizard", "spock"],
    ["5", "spock", "spock"],
    ["sp", "spock", "spock"],
    ["pi", "rock", "classic", "fr"],
    ["c", "scissors", "classic", "fr"],
    ["scissors", "scissors", "classic", "fr"],
  ])("%j is %s", (text, weapon, ...context) => {
    expect(readThrow(text, ...context)).toBe(weapon);
  });

  test("names the candidates when it is ambiguous", () => {
    expect(readThrow("s", "spock")).toEqual({ refused: "ambiguous_move", options: ["scissors", "spock"] });
    expect(readThrow("p", "classic", "fr")).toEqual({ refused: "ambiguous_move", options: ["rock", "paper"] });
  });

  test.each([
    "",
    " ",
    "!",
    "0",
    "4",
    "-1",
    "−1",
    ".1",
    "1.5",
    "lizard",
    "rock paper",
    "rocks",
    "pi",
    "constructor",
    "__proto__",
  ])("%j is refused with the options", (text) => {
    expect(readThrow(text)).toEqual({ refused: "unreadable_move", options: ["rock", "paper", "scissors"] });
  });
});

describe("a typed cell", () => {
  test.each(["0 1", "0,1", "(0, 1)", "0;1", "01", "0\u00a01", " [0, 1] ", "０ １", "-0 1"])(
    "%j is row 0, column 1",
    (text) => {
      expect(parseCell(after(""), text)).toBe(1);
    },
  );

  test.each([
    ...["3 3", "-1 0", "−1 0", "33", "0 10"].map((text) => [text, "out_of_range"]),
    ...["", "5", "-1", "1.5 2", "a b", "0 1 2", "012"].map((text) => [text, "unreadable_move"]),
    ["1 1", "cell_taken"],
  ])("%j is refused as %s", (text, refused) => {
    expect(parseCell(after("11"), text)).toMatchObject({ refused });
  });

  test("on the cube is layer, row, column", () => {
    const read = (text) => parseCell(after("", "cube"), text);
    expect([read("1 2 3"), read("123"), read("1 2").refused, read("4 0 0").refused]).toEqual([
      27,
      27,
      "unreadable_move",
      "out_of_range",
    ]);
  });
});

test.each([
  ["  Zoë \n", "Zoë"],
  ["Jo\r\nAnn", "Jo Ann"],
  ["\u202eJon\u2069", "Jon"],
  ["\ud800", "\ufffd"],
  ["\u200b\u3164 ", null],
  ["😀".repeat(40), "😀".repeat(40)],
  ["a".repeat(41), { refused: "name_too_long", max: 40 }],
])("the name %j is read as %j", (text, name) => {
  expect(parseName(text)).toEqual(name);
});
