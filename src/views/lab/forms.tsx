import type { Child, FC } from "hono/jsx";
import type { MatchSetup } from "../../engine/lab/match";
import type { Moment, OwnStrategyId, Rule } from "../../engine/lab/own-strategy";
import { choicesAt, isOwn, MOMENTS, rulesOf, YOURS } from "../../engine/lab/own-strategy";
import type { RoundRobinSetup } from "../../engine/lab/round-robin";
import { STRATEGY_IDS } from "../../engine/rps/strategies";
import { RPS_VARIANTS } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { FieldList, type FormError, Hidden, Select, TextField } from "../parts/forms";
import { roundRobinPath } from "../paths";
import { ruleInWords } from "./words";

interface Props {
  t: Messages;
  /** What each field holds, unless a refused request had something else in it. */
  values: MatchSetup & Pick<RoundRobinSetup, "mine">;
  error?: FormError;
  /** The round robin that a match leads back to. */
  table?: RoundRobinSetup;
}

const EXAMPLE: OwnStrategyId = "rules.rock.my-last.beat-their-last.random";

/** The lab's one form. Each of its buttons sends every field, so that nothing typed is ever lost. */
export const LabForm: FC<Props> = ({ t, values, error, table }) => {
  const { lab: words } = t;
  const typed = error?.typed ?? {};
  const mine = [typed.mine, typed.a, typed.b].find((id) => id !== undefined && isOwn(id)) ?? values.mine ?? EXAMPLE;
  const rules = rulesOf(mine);
  const shown = (name: keyof MatchSetup): string => typed[name] || String(values[name]);
  const allRules = (moment: Moment): Rule[] => [
    ...new Set(RPS_VARIANTS.flatMap((variant) => choicesAt(moment, variant))),
  ];
  const design = MOMENTS.map((moment) => {
    const options = allRules(moment).map((rule) => [rule, ruleInWords(t, rule)] as const);
    return [
      moment,
      <Select
        id={moment}
        label={words.moments[moment]}
        name={moment}
        value={typed[moment] ?? rules[moment]}
        options={options}
      />,
    ];
  });
  const side = (name: "a" | "b", label: string): Child => {
    const value = shown(name) === mine ? YOURS : shown(name);
    const options = [
      [YOURS, words.yours] as const,
      ...STRATEGY_IDS.map((id) => [id, words.strategies[id].name] as const),
      ...(isOwn(value) ? [[value, value] as const] : []),
    ];
    return <Select id={`side-${name}`} label={label} name={name} value={value} options={options} />;
  };
  const groups: Record<string, Record<string, Child>> = {
    design: Object.fromEntries(design),
    conditions: {
      variant: (
        <Select
          id="variant"
          label={t.lobby.weapons}
          name="variant"
          value={shown("variant")}
          options={RPS_VARIANTS.map((id) => [id, t.rps.variants[id]])}
        />
      ),
      rounds: <TextField id="rounds" label={words.rounds} name="rounds" value={shown("rounds")} isNumber />,
    },
    seed: { seed: <TextField id="seed" label={words.seed} name="seed" value={shown("seed")} isNumber /> },
    sides: { a: side("a", words.first), b: side("b", words.second) },
  };
  const faulty = Object.keys(groups).find((name) => (error?.field ?? "") in groups[name]) ?? "design";
  const group = (name: string): Child => (
    <FieldList fields={groups[name]} error={name === faulty ? error : undefined} />
  );
  return (
    <form id="lab-form" class="card" action="/lab">
      <Hidden fields={{ design: "1", ...(table && { back: roundRobinPath(table) }) }} />
      <h2>{words.design}</h2>
      <div class="setup">{group("design")}</div>
      <div class="setup">{group("conditions")}</div>
      <details id="seed-fold" open={faulty === "seed"}>
        <summary>{words.seedFold}</summary>
        <div class="setup">{group("seed")}</div>
      </details>
      <div class="actions">
        {/* Enter presses the first button, which on a match's page should run the match. */}
        {table && <button type="submit" formaction="/lab/match" hidden />}
        {!table && (
          <button type="submit" id="run-all" class="button primary">
            {words.runAll}
          </button>
        )}
        <button type="submit" id="to-workshop" class="button" formaction="/program">
          {t.contest.openInWorkshop}
        </button>
      </div>
      <h2>{words.headToHead}</h2>
      <div class="setup">
        {group("sides")}
        <button type="submit" id="run-match" class={table ? "button primary" : "button"} formaction="/lab/match">
          {words.run}
        </button>
      </div>
    </form>
  );
};
