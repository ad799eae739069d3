import type { Child, FC } from "hono/jsx";
import type { Conditions, MatchSetup } from "../../engine/lab/match";
import { choicesAt, isOwn, MOMENTS, type OwnStrategyId, rulesOf } from "../../engine/lab/own-strategy";
import type { RoundRobinSetup } from "../../engine/lab/round-robin";
import { STRATEGY_IDS } from "../../engine/rps/strategies";
import { RPS_VARIANTS } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import type { FormFault } from "../parts/forms";
import { FieldList, Hidden, Select, TextField } from "../parts/forms";
import { describeStrategy, ruleInWords } from "./words";

interface Props<Values> {
  t: Messages;
  values: Values;
  fault?: FormFault;
}

const Setup: FC<{ fields: Record<string, Child>; fault?: FormFault; label: string }> = ({ fields, fault, label }) => (
  <div class="setup">
    <FieldList fields={fields} fault={fault} />
    <button type="submit" class="button primary">
      {label}
    </button>
  </div>
);

function conditionFields({ t, values, fault }: Props<Conditions>): Record<string, Child> {
  const shown = (name: keyof Conditions): string => fault?.typed[name] || String(values[name]);
  const variants = RPS_VARIANTS.map((id) => [id, t.rps.variants[id]] as const);
  return {
    variant: <Select label={t.lobby.weapons} name="variant" value={shown("variant")} options={variants} />,
    rounds: <TextField label={t.lab.rounds} name="rounds" value={shown("rounds")} isNumber />,
    seed: <TextField label={t.lab.seed} name="seed" value={shown("seed")} isNumber />,
  };
}

export const MatchForm: FC<Props<MatchSetup> & { mine: OwnStrategyId | null }> = ({ mine, ...props }) => {
  const { t, values, fault } = props;
  const ids = new Set([...STRATEGY_IDS, values.a, values.b, mine ?? values.a]);
  const options = [...ids].map((id) => [id, isOwn(id) && id !== mine ? id : describeStrategy(t, id).name] as const);
  const side = (name: "a" | "b", label: string): Child => (
    <Select label={label} name={name} value={fault?.typed[name] ?? values[name]} options={options} />
  );
  return (
    <form id="match-form" action="/lab/match">
      <Setup
        fields={{ a: side("a", t.lab.first), b: side("b", t.lab.second), ...conditionFields(props) }}
        fault={fault}
        label={t.lab.run}
      />
    </form>
  );
};

export const RoundRobinForm: FC<Props<RoundRobinSetup>> = (props) => (
  <form id="round-robin-form" action="/lab">
    {props.values.mine && <Hidden fields={{ mine: props.values.mine }} />}
    <Setup fields={conditionFields(props)} fault={props.fault} label={props.t.lab.runAll} />
  </form>
);

export const DesignForm: FC<Props<RoundRobinSetup>> = ({ t, values: { variant, rounds, seed, mine } }) => {
  const rules = rulesOf(mine ?? "rules.rock.my-last.beat-their-last.random");
  const selects = MOMENTS.map((moment) => {
    const options = choicesAt(moment, variant).map((rule) => [rule, ruleInWords(t, rule)] as const);
    return [moment, <Select label={t.lab.moments[moment]} name={moment} value={rules[moment]} options={options} />];
  });
  return (
    <form id="design-form" action="/lab">
      <Hidden fields={{ design: "1", variant, rounds: String(rounds), seed: String(seed) }} />
      <Setup fields={Object.fromEntries(selects)} label={t.lab.enter} />
    </form>
  );
};
