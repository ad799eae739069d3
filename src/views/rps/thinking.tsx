import type { FC } from "hono/jsx";
import { sealedText } from "../../engine/rps/bot";
import { RELATIONS } from "../../engine/rps/history";
import type { RpsView } from "../../engine/rps/rules";
import type { Clue, Habit, Reason } from "../../engine/rps/thinking";
import { WEAPON_SETS, type WeaponSet } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { WeaponBars } from "../charts";

interface Props {
  t: Messages;
  play: RpsView;
}

export const Thinking: FC<Props> = ({ t, play: { variant, last } }) => (
  <details id="thinking" class="card">
    <summary>{t.thinking.title}</summary>
    {last?.seal ? (
      <>
        <p>{reasonInWords(t, WEAPON_SETS[variant], last.seal.thinking.reason)}</p>
        <p class="note">{t.thinking.forecast}</p>
        <WeaponBars t={t} set={WEAPON_SETS[variant]} shares={last.seal.thinking.forecast} marked={last.weapons[0]} />
      </>
    ) : (
      <p>{t.thinking.notYet}</p>
    )}
  </details>
);

export const Proof: FC<Props> = ({ t, play: { variant, last, commitment } }) => (
  <details id="proof" class="card">
    <summary>{t.proof.title}</summary>
    {commitment && [<p>{t.proof.next}</p>, <samp id="commitment">{commitment}</samp>]}
    {last?.seal && (
      <>
        <p>{t.proof.last}</p>
        <kbd id="check">{`printf %s ${sealedText(WEAPON_SETS[variant].ids[last.weapons[1]], last.seal.salt)} | sha256sum`}</kbd>
        <p>{t.proof.expected}</p>
        <samp id="last-commitment">{last.seal.commitment}</samp>
      </>
    )}
  </details>
);

export function reasonInWords(t: Messages, set: WeaponSet, reason: Reason): string {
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

function habitInWords(t: Messages, set: WeaponSet, { after, aspect, value, times, outOf }: Habit): string {
  const { clues, did, sequence } = t.thinking;
  const weapon = (index: number): string => t.weapons[set.ids[index]];
  /** Those of these clues that the habit uses, oldest first. */
  const inOrder = (names: Clue[], word: (value: number) => string): string =>
    sequence(names.flatMap((name) => after[name] ?? []).map(word));

  const own = inOrder(["own3", "own2", "own1"], weapon);
  const other = inOrder(["other3", "other2", "other1"], weapon);
  const conditions = [
    own && clues.own(own),
    other && clues.other(other),
    inOrder(["result2", "result1"], (result) => clues.result[RELATIONS[result]]),
    inOrder(["change2", "change1"], (change) => clues.change[RELATIONS[change]]),
    inOrder(["answer1"], (answer) => clues.answer[RELATIONS[answer]]),
    inOrder(["roundMod2"], () => clues.beat(2)),
    inOrder(["roundMod6"], () => clues.beat(6)),
  ];
  const action = aspect === "weapon" ? did.weapon(weapon(value)) : did[aspect][RELATIONS[value]];
  return t.thinking.habit(conditions.filter(Boolean), action, times, outOf);
}
