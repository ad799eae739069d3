import type { FC } from "hono/jsx";
import { argmax } from "../../engine/numbers";
import { sealedText } from "../../engine/rps/bot";
import { RELATIONS } from "../../engine/rps/history";
import type { RpsView } from "../../engine/rps/rules";
import { type Habit, isWorthTelling, type Reason } from "../../engine/rps/thinking";
import { evenMix, WEAPON_SETS, type WeaponSet } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { Bars } from "../parts/charts";
import { weaponBars } from "./review";

interface Props {
  t: Messages;
  play: RpsView;
}

export const Forecast: FC<Props> = ({ t, play: { variant, last } }) => {
  const set = WEAPON_SETS[variant];
  return (
    <section id="thinking" class="side card">
      <h2>{last ? t.thinking.title : t.thinking.notYet}</h2>
      <Bars t={t} bars={weaponBars(t, set, last?.seal?.thinking.forecast ?? evenMix(set, []), last?.weapons[0])} />
    </section>
  );
};

export const Proof: FC<Props> = ({ t, play: { variant, last, commitment } }) => (
  <details id="proof">
    <summary>{t.proof.title}</summary>
    <p>{t.proof.answer}</p>
    {commitment && [<p>{t.proof.next}</p>, <samp id="commitment">{commitment}</samp>]}
    {last?.seal && [
      <p>{t.proof.last}</p>,
      <kbd id="check">{`printf %s ${sealedText(WEAPON_SETS[variant].ids[last.weapons[1]], last.seal.salt)} | sha256sum`}</kbd>,
      <p>{t.proof.expected}</p>,
      <samp id="last-commitment">{last.seal.commitment}</samp>,
    ]}
  </details>
);

/** What the computer expected in the last round and, where the evidence is real, why. */
export function expectationInWords(t: Messages, { variant, last }: RpsView): string {
  if (!last?.seal) return "";
  const set = WEAPON_SETS[variant];
  const { forecast, reason } = last.seal.thinking;
  if (reason.kind === "guess") return t.thinking.guess;
  const weapon = argmax(forecast);
  const expected = t.thinking.expected(
    t.weapons[set.ids[weapon]],
    t.format.percent(Math.round(100 * forecast[weapon])),
  );
  // A broken habit points away from the weapon that was expected, which takes more than a line to explain.
  const isPlain = isWorthTelling(reason) && !reason.kind.startsWith("broken");
  return isPlain ? `${expected} ${reasonInWords(t, set, reason)}` : expected;
}

export function reasonInWords(t: Messages, set: WeaponSet, reason: Reason): string {
  if (!isWorthTelling(reason)) return t.thinking.hunch;
  switch (reason.kind) {
    case "habit":
      return habitInWords(t, set, reason.habit);
    case "brokenHabit":
      return `${habitInWords(t, set, reason.habit)} ${t.thinking.broken}`;
    case "echo":
      return t.thinking.echo(reason.length, t.weapons[set.ids[reason.weapon]]);
    case "brokenEcho":
      return `${reasonInWords(t, set, { ...reason, kind: "echo" })} ${t.thinking.broken}`;
    default:
      return t.thinking[reason.kind];
  }
}

/** For a habit that is worth telling. */
export function habitInWords(t: Messages, set: WeaponSet, { after, aspect, value, times, outOf }: Habit): string {
  const { clues, did } = t.thinking;
  const weapon = (index: number): string => t.weapons[set.ids[index]];
  const own = [after.own2 ?? [], after.own1 ?? []].flat().map(weapon);
  const conditions = [
    own.length > 0 ? clues.own(own) : [],
    after.other1 === undefined ? [] : clues.other(weapon(after.other1)),
    after.result1 === undefined ? [] : clues.result[RELATIONS[after.result1]],
  ];
  const action = aspect === "weapon" ? did.weapon(weapon(value)) : did[aspect][RELATIONS[value]];
  return t.thinking.habit(conditions.flat(), action, times, outOf);
}
