import type { Messages } from "../../i18n/messages";
import type { Hint } from "./program-screen";

type Piece = keyof Messages["workshop"]["python"];

/** Each is about something other than the game, so that it cannot be copied as an answer. */
const EXAMPLES: Record<Piece, [string, string]> = {
  return: ["def greeting():", '    return "hello"'],
  if: ['if weather == "rain":', '    return "umbrella"'],
  elif: ['elif weather == "snow":', '    return "gloves"'],
  dictionary: ['SOUND = {"cat": "meow", "cow": "moo"}', 'print(SOUND["cow"])  # moo'],
  variable: ["total = 2 + 3", "print(total * 10)  # 50"],
  for: ['for pet in ["cat", "dog"]:', "    print(pet)  # cat, dog"],
  max: ['pets = ["cat", "horse", "ox"]', "print(max(pets, key=len))  # horse"],
  pairs: ['MIX = {("red", "blue"): "purple"}', 'print(MIX.get(("red", "red"), "?"))  # ?'],
  index: ['pets = ["cat", "dog"]', "print(pets[0])  # cat"],
  in: ['if "dog" in pets:', '    print("woof")'],
  count: ["goals = 0", "goals += 1"],
  append: ['pets = ["cat"]', 'pets.append("dog")'],
  recursion: ["def total(n):", "    return n + total(n - 1) if n else 0"],
};

export function lesson(t: Messages, piece: Piece): Hint["python"] {
  return { about: t.workshop.python[piece], example: EXAMPLES[piece].join("\n") };
}
