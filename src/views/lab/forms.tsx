import type { FC } from "hono/jsx";
import type { Fields } from "../../engine/fields";
import { type Conditions, MAX_ROUNDS, MAX_SEED, type MatchSetup } from "../../engine/lab/match";
import { STRATEGY_IDS } from "../../engine/rps/strategies";
import { RPS_VARIANTS } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { Select } from "../fields";

export function matchPath({ a, b, variant, rounds, seed }: MatchSetup): string {
  return `/lab/match?a=${a}&b=${b}&variant=${variant}&rounds=${rounds}&seed=${seed}`;
}

export function roundRobinPath({ variant, rounds, seed }: Conditions): string {
  return `/lab?variant=${variant}&rounds=${rounds}&seed=${seed}`;
}

export function conditionsInWords(t: Messages, { variant, rounds, seed }: Conditions): string {
  return t.lab.conditions(rounds, t.rps.variants[variant], seed);
}

interface Props<Values> {
  t: Messages;
  values: Values;
  /** What was asked for and refused, to be corrected. */
  typed?: Fields;
}

export const MatchForm: FC<Props<MatchSetup>> = ({ t, values, typed }) => {
  const options = STRATEGY_IDS.map((id) => [id, t.lab.strategies[id].name] as const);
  return (
    <form class="setup" action="/lab/match">
      <Select label={t.lab.first} name="a" value={typed?.a ?? values.a} options={options} />
      <Select label={t.lab.second} name="b" value={typed?.b ?? values.b} options={options} />
      <ConditionFields t={t} values={values} typed={typed} />
      <button type="submit" class="button primary">
        {t.lab.run}
      </button>
    </form>
  );
};

export const RoundRobinForm: FC<Props<Conditions>> = ({ t, values, typed }) => (
  <form id="round-robin-form" class="setup" action="/lab" hx-get="/lab" hx-replace-url="true" hx-sync="replace">
    <ConditionFields t={t} values={values} typed={typed} />
    <button type="submit" class="button primary">
      {t.lab.runAll}
    </button>
    <progress class="while-busy" aria-label={t.lab.running} />
  </form>
);

const ConditionFields: FC<Props<Conditions>> = ({ t, values, typed }) => (
  <>
    <Select
      label={t.lobby.weapons}
      name="variant"
      value={typed?.variant ?? values.variant}
      options={RPS_VARIANTS.map((id) => [id, t.rps.variants[id]])}
    />
    <label class="field">
      {t.lab.rounds}
      <input type="number" name="rounds" min={1} max={MAX_ROUNDS} value={typed?.rounds ?? values.rounds} />
    </label>
    <label class="field">
      {t.lab.seed}
      <input type="number" name="seed" min={0} max={MAX_SEED} value={typed?.seed ?? values.seed} />
    </label>
  </>
);
