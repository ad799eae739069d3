import type { FC } from "hono/jsx";
import type { Attempt } from "../../engine/contest/play";
import type { Verdict } from "../../engine/contest/ranking";
import { matchesOf, verdictOn } from "../../engine/contest/ranking";
import { BROWSER_LIMITS } from "../../engine/contest/settings";
import type { Conditions } from "../../engine/lab/match";
import { isPureLuck } from "../../engine/lab/round-robin";
import { range } from "../../engine/numbers";
import { RELATIONS, relate, throwAt } from "../../engine/rps/history";
import type { StrategyId } from "../../engine/rps/strategies";
import type { RpsVariant } from "../../engine/rps/weapons";
import { WEAPON_SETS } from "../../engine/rps/weapons";
import type { Pair } from "../../engine/seats";
import { mapPair } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import { faultInWords } from "./results";

/** One match of a Test, in which the pupil's program had seat 0. */
export interface Rung extends Attempt {
  strategy: StrategyId;
  printed: string;
  lastRound: number;
}

/** What a Test found: why it stopped, or else each built-in strategy from the easiest to the expert. */
export const TestResults: FC<{ t: Messages; rungs: Rung[]; conditions: Conditions }> = ({ t, rungs, conditions }) => {
  const { contest: words } = t;
  const last = rungs[rungs.length - 1];
  if (last.faults[0])
    return (
      <div id="test-fault" class="card stack">
        <p role="alert" class="alert">
          {faultInWords(t, last.faults[0], true)}
        </p>
        {(last.plays[0] || last.lastRound > 1) && (
          <p>{words.stoppedIn(last.lastRound, t.lab.strategies[last.strategy].name)}</p>
        )}
        <Printed t={t} text={last.printed} />
      </div>
    );
  const scored = rungs.map((rung) => {
    const [match] = matchesOf(rung.sides[0], [rung], conditions.rounds);
    return {
      rung,
      match,
      verdict: isPureLuck(rung.sides, conditions.variant) ? "level" : verdictOn(match, rungs.length),
    } as const;
  });
  const count = (wanted: Verdict): number => scored.filter(({ verdict }) => verdict === wanted).length;
  return (
    <>
      <p class="verdict" role="status">
        {words.testSummary(count("beats"), count("loses"), rungs.length)}
      </p>
      <ol id="ladder">
        {scored.map(({ rung, match, verdict }) => (
          <li class={verdict}>
            <details>
              <summary>
                <b>{t.lab.strategies[rung.strategy].name}</b> <span>{words.verdicts[verdict]}</span>{" "}
                <small>{words.record(match.wins, match.ties, match.losses)}</small>
              </summary>
              <p>{t.lab.strategies[rung.strategy].note}</p>
              <Printed t={t} text={rung.printed} />
              <Rounds t={t} variant={conditions.variant} throws={rung.throws} />
            </details>
          </li>
        ))}
      </ol>
      <small>{words.ladderKey(last.plays[0] ?? "")}</small>
    </>
  );
};

const Printed: FC<{ t: Messages; text: string }> = ({ t, text }) =>
  text === "" ? null : (
    <section class="scrolls" tabindex={0}>
      <b>
        {text.length >= BROWSER_LIMITS.printed ? t.contest.printedStart(BROWSER_LIMITS.printed) : t.contest.printed}
      </b>
      <pre>{text}</pre>
    </section>
  );

const Rounds: FC<{ t: Messages; variant: RpsVariant; throws: Pair<string> }> = ({ t, variant, throws }) => {
  const set = WEAPON_SETS[variant];
  return (
    <section class="scrolls" tabindex={0}>
      <ol class="rounds">
        {range(throws[0].length).map((round) => {
          const [mine, theirs] = mapPair(throws, (own) => throwAt(own, round));
          return (
            <li>
              {t.contest.round(
                t.weapons[set.ids[mine]],
                t.weapons[set.ids[theirs]],
                t.rps.results[RELATIONS[relate(set, mine, theirs)]],
              )}
            </li>
          );
        })}
      </ol>
    </section>
  );
};
