import type { Fields } from "../../engine/fields";
import { DEFAULT_MATCH } from "../../engine/lab/match";
import { STRATEGY_IDS } from "../../engine/rps/strategies";
import type { Messages } from "../../i18n/messages";
import { Alert } from "../fields";
import type { Page } from "../layout";
import { MatchForm, RoundRobinForm, roundRobinPath } from "./forms";
import { type RoundRobin, RoundRobinPanel } from "./round-robin";

/** A request that was refused: why, and what each form should show again. */
export interface LabFeedback {
  message?: string;
  typedMatch?: Fields;
  typedRoundRobin?: Fields;
}

export function labPage(
  t: Messages,
  roundRobin: RoundRobin,
  { message, typedMatch, typedRoundRobin }: LabFeedback = {},
): Page {
  const content = (
    <div class="study">
      <h1>{t.lab.name}</h1>
      <p>{t.lab.summary}</p>
      <Alert message={message} />
      <section class="card">
        <h2>{t.lab.headToHead}</h2>
        <MatchForm t={t} values={DEFAULT_MATCH} typed={typedMatch} />
      </section>
      <section class="card" hx-target:inherited="#round-robin" hx-swap:inherited="outerMorph">
        <h2>{t.lab.roundRobin}</h2>
        <RoundRobinForm t={t} values={roundRobin.conditions} typed={typedRoundRobin} />
        <RoundRobinPanel t={t} roundRobin={roundRobin} />
        <p>{t.lab.answer}</p>
      </section>
      <section class="card">
        <h2>{t.lab.strategiesTitle}</h2>
        <dl class="strategies">
          {STRATEGY_IDS.map((id) => (
            <div>
              <dt>
                {t.lab.strategies[id].name} <code>{id}</code>
              </dt>
              <dd>{t.lab.strategies[id].note}</dd>
            </div>
          ))}
        </dl>
      </section>
    </div>
  );
  return {
    title: t.lab.name,
    description: t.lab.summary,
    path: roundRobinPath(roundRobin.conditions),
    content,
    styles: "study",
  };
}
