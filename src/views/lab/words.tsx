import type { FC } from "hono/jsx";
import type { Conditions, LabStrategyId } from "../../engine/lab/match";
import { isOwn, MOMENTS, type Rule, rulesOf } from "../../engine/lab/own-strategy";
import type { Messages } from "../../i18n/messages";

export function conditionsInWords(t: Messages, { variant, rounds, seed }: Conditions): string {
  return t.lab.conditions(rounds, t.rps.variants[variant], seed);
}

export function ruleInWords(t: Messages, rule: Rule): string {
  return { ...t.weapons, ...t.lab.rules }[rule];
}

export function describeStrategy(t: Messages, id: LabStrategyId): { name: string; note: string } {
  if (!isOwn(id)) return t.lab.strategies[id];
  const rules = rulesOf(id);
  const sentences = MOMENTS.map((moment) => t.lab.rule(t.lab.moments[moment], ruleInWords(t, rules[moment])));
  return { name: t.lab.yours, note: sentences.join(" ") };
}

export const StrategyNotes: FC<{ strategies: readonly { id?: string; name: string; note: string }[] }> = ({
  strategies,
}) => (
  <dl class="strategies">
    {strategies.map(({ id, name, note }) => (
      <div>
        <dt>{id ? [`${name} `, <code>{id}</code>] : name}</dt>
        <dd>{note}</dd>
      </div>
    ))}
  </dl>
);
