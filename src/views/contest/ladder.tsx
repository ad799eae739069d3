import type { FC } from "hono/jsx";
import type { Attempt } from "../../engine/contest/match";
import type { Verdict } from "../../engine/contest/ranking";
import { matchesOf, verdictOn } from "../../engine/contest/ranking";
import type { Conditions } from "../../engine/contest/settings";
import type { Played } from "../../engine/lab/round-robin";
import type { StrategyId } from "../../engine/rps/strategies";
import type { Messages } from "../../i18n/messages";
import { faultInWords } from "./fault";

/** One match of a Test, in which the pupil's program had seat 0. */
export interface Rung extends Attempt, Played {
  plays?: string;
  strategy: StrategyId;
  printed: string;
}

/** What a Test found: why it stopped, or else each built-in strategy from the easiest to the expert. */
export const TestResults: FC<{ t: Messages; rungs: Rung[]; conditions: Conditions }> = ({ t, rungs, conditions }) => {
  const { contest: words } = t;
  const last = rungs[rungs.length - 1];
  if (last.faults[0])
    return (
      <div id="test-fault" class="card stack">
        <p role="alert" class="alert">
          {faultInWords(t, last.faults[0], conditions, t.lab.strategies[last.strategy].name)}
        </p>
        <Printed t={t} text={last.printed} />
      </div>
    );
  const scored = rungs.map((rung) => {
    const [match] = matchesOf(rung.sides[0], [rung], conditions.rounds);
    return {
      rung,
      match,
      verdict: rung.strategy === "random" ? "level" : verdictOn(match, rungs.length),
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
            </details>
          </li>
        ))}
      </ol>
      <small>{words.ladderKey(last.plays ?? "")}</small>
    </>
  );
};

const Printed: FC<{ t: Messages; text: string }> = ({ t, text }) =>
  text === "" ? null : (
    <section class="scrolls" tabindex={0}>
      <b>{t.contest.printed}</b> <pre>{text}</pre>
    </section>
  );
