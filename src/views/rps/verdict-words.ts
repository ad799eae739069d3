import type { Past } from "../../engine/rps/history";
import type { HabitVerdict, ThrowingRule } from "../../engine/rps/verdict";
import { bestReplies, evenMix, type WeaponSet } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";

export interface VerdictWords {
  /** The habit's short name. */
  name: string;
  /** What the player did, how often, and whether luck could explain it. */
  text: string;
  /** What would beat it. */
  advice: string;
}

export function verdictInWords(t: Messages, { set, mine }: Past, verdict: HabitVerdict | null): VerdictWords {
  const words = t.verdict;
  if (!verdict) return { name: words.nameForNone, text: words.noHabit(mine.length), advice: words.nothingToBeat };
  const { rule, also, times, outOf, isClear } = verdict;
  const rules = also ? [rule, also] : [rule];
  const actions = t.format.all(rules.map((each) => actionOf(t, set, each)));
  const count = words.counted(rule.after ? t.habits.after[rule.after] : null, actions, times, outOf);
  return {
    name: t.format.any(rules.map((each) => nameOf(t, set, each))),
    text: isClear ? words.habit(count) : words.leaning(count),
    advice: words.toBeat(replyTo(t, set, rule)),
  };
}

function nameOf({ verdict, weapons }: Messages, { ids }: WeaponSet, rule: ThrowingRule): string {
  if (rule.after) return verdict.namesAfter[rule.after];
  return "weapon" in rule ? verdict.names[rule.kind](weapons[ids[rule.weapon]]) : verdict.names[rule.kind];
}

function actionOf({ verdict: { did }, weapons }: Messages, { ids }: WeaponSet, rule: ThrowingRule): string {
  if ("weapon" in rule) return did[rule.kind](weapons[ids[rule.weapon]]);
  if (rule.kind === "inTurn") return did.inTurn(weapons[ids[rule.weapons[0]]], weapons[ids[rule.weapons[1]]]);
  return rule.kind === "loop" ? did.loop(rule.length) : did[rule.kind];
}

/** With the classic weapons, which are the challenge's, the throw that does best against each step or answer. */
const REPLIES: Partial<Record<ThrowingRule["kind"], keyof Messages["verdict"]["replies"]>> = {
  repeat: "beatsYours",
  switch: "losesToYours",
  stronger: "losesToYours",
  weaker: "yours",
  copy: "beatsMine",
  counter: "losesToMine",
  neverCopy: "losesToMine",
  yield: "mine",
};

function replyTo(t: Messages, set: WeaponSet, rule: ThrowingRule): string {
  if (!("weapon" in rule)) return t.verdict.replies[REPLIES[rule.kind] ?? "beatsNext"];
  const thrown = set.weapons.filter((weapon) => (weapon === rule.weapon) === (rule.kind === "favour"));
  return t.weapons[set.ids[bestReplies(set, evenMix(set, thrown))[0]]];
}
