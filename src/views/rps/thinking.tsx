import type { FC } from "hono/jsx";
import { sealedText } from "../../engine/rps/bot";
import type { PlainHabit } from "../../engine/rps/habits";
import { pastOf } from "../../engine/rps/history";
import { remarkOn } from "../../engine/rps/remark";
import type { RpsView } from "../../engine/rps/rules";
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
    <section id="thinking" class={last ? "side card" : "side card blank"}>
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

/** One line that explains the computer's last throw. Null before the first, and against a friend. */
export function remarkInWords(t: Messages, { variant, last, history, played, rounds }: RpsView): string | null {
  if (!last?.seal) return null;
  const set = WEAPON_SETS[variant];
  // After the last round, the challenge's verdict speaks of habits, and two accounts could seem to disagree.
  const remark = remarkOn(pastOf(set, history, 0), last.seal.thinking, played !== rounds);
  const name = (weapon: number): string => t.weapons[set.ids[weapon]];
  const { thinking: words } = t;
  if (remark.kind === "guess") return words.guess;
  if (remark.kind === "unsure") return words.unsure(name(remark.thrown));
  if (remark.kind !== "habit") return words[remark.kind](name(remark.expected), name(remark.thrown));
  // Switching leaves more than one throw open, so the line says which was expected.
  const expected = remark.habit.does === "switch" ? name(remark.expected) : null;
  return words.habit(...habitInWords(t, set, remark.habit), name(remark.thrown), expected);
}

function habitInWords(
  t: Messages,
  set: WeaponSet,
  { after, does }: PlainHabit,
): [after: string | null, action: string] {
  const { after: occasions, does: actions } = t.thinking;
  const name = (weapon: number): string => t.weapons[set.ids[weapon]];
  const action = typeof does === "number" ? actions.weapon(name(does)) : actions[does];
  if (!after) return [null, action];
  if ("result" in after) return [t.habits.after[after.result], action];
  return ["own" in after ? occasions.own(name(after.own)) : occasions.other(name(after.other)), action];
}
