import type { GameId } from "../../engine/games";
import type { Moment, OwnStrategyId, Rule } from "../../engine/lab/own-strategy";
import { rulesOf } from "../../engine/lab/own-strategy";
import type { RpsVariant } from "../../engine/rps/weapons";
import { WEAPON_SETS } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { DEFAULT_LANGUAGE } from "../../i18n/messages";
import { nameDefinedBy } from "../play/program-screen";
import { programScreenOf } from "./games";

/** Comments and helpers are left out, since they differ between languages and releases. */
export function isStarter(game: GameId, source: string): boolean {
  const screen = programScreenOf(game);
  const names = screen.helpers(DEFAULT_LANGUAGE).map(({ code }) => nameDefinedBy(code));
  const helper = new RegExp(`^def (${names.join("|")})\\(.*(\\r?\\n[ \\t].*)*`, "gm");
  const codeOf = (text: string): string => text.replace(helper, "").replace(/#.*|\s/g, "");
  return codeOf(source) === codeOf(screen.starter(DEFAULT_LANGUAGE));
}

/** The lab's four choices as a program that plays in the same way. */
export function strategyAsPython(t: Messages, id: OwnStrategyId, variant: RpsVariant): string {
  const set = WEAPON_SETS[variant];
  const rules = rulesOf(id);
  const list = (weapons: readonly number[]): string =>
    `[${weapons.map((weapon) => `"${set.ids[weapon]}"`).join(", ")}]`;
  const winners = (weapon: number): number[] => set.weapons.filter((other) => set.payoff[other][weapon] > 0);
  const reactions: Partial<Record<Rule, string>> = {
    random: `random.choice(${list(set.weapons)})`,
    "my-last": "mine[-1]",
    "their-last": "theirs[-1]",
    "beat-my-last": "random.choice(BEATEN_BY[mine[-1]])",
    "beat-their-last": "random.choice(BEATEN_BY[theirs[-1]])",
  };
  const play = (moment: Moment): string =>
    `return ${reactions[rules[moment]] ?? `"${rules[moment]}"`}  # ${t.lab.moments[moment]}`;
  return `import random

BEATEN_BY = {
${set.weapons.map((weapon) => `    "${set.ids[weapon]}": ${list(winners(weapon))},`).join("\n")}
}


def choose(mine, theirs):
    if not mine:
        ${play("opening")}
    if mine[-1] in BEATEN_BY[theirs[-1]]:
        ${play("win")}
    if theirs[-1] in BEATEN_BY[mine[-1]]:
        ${play("loss")}
    ${play("tie")}
`;
}
