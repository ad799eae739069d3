import type { FC } from "hono/jsx";
import { type Past, throwAt } from "../../engine/rps/history";
import type { HabitVerdict, Pattern } from "../../engine/rps/verdict";
import type { WeaponSet } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { Icon } from "../parts/icon";
import { habitInWords } from "./thinking";

function patternInWords({ challenge: { patterns }, weapons }: Messages, { ids }: WeaponSet, pattern: Pattern): string {
  if (pattern.kind === "avoid") return patterns.avoid(weapons[ids[pattern.weapon]]);
  if (pattern.kind === "inTurn")
    return patterns.inTurn(weapons[ids[pattern.weapons[0]]], weapons[ids[pattern.weapons[1]]]);
  return pattern.kind === "loop" ? patterns.loop(pattern.length) : patterns[pattern.kind];
}

export function verdictInWords(t: Messages, set: WeaponSet, verdict: HabitVerdict): string {
  const { after, does, also, times, outOf, isClear } = verdict;
  const [occasion] = habitInWords(t, set, { after, does: "repeat" }, "did");
  const actions = (also === undefined ? [does] : [does, also]).map((action) =>
    typeof action === "object"
      ? patternInWords(t, set, action)
      : habitInWords(t, set, { after, does: action }, "did")[1],
  );
  const isNever = does === "switch" && after === null && times === outOf;
  const count = isNever
    ? t.challenge.neverRepeated(outOf)
    : t.challenge.counted(occasion, t.format.all(actions), times, outOf);
  return isClear ? t.challenge.habit(count) : t.challenge.leaning(count);
}

/** The player's throws, with those that kept the rule marked. The sentence beside it says the same. */
export const VerdictPicture: FC<{ past: Past; verdict: HabitVerdict }> = ({ past: { set, mine }, verdict }) => (
  <span id="habit-rounds" aria-hidden="true">
    {verdict.rounds.map((isKept, round) => (
      <span class={isKept === null ? undefined : isKept ? "kept" : "broken"}>
        <Icon name={set.ids[throwAt(mine, round)]} />
      </span>
    ))}
  </span>
);
