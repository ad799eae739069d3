import { DEFAULT_MATCH } from "../../engine/lab/match";
import { STRATEGY_IDS } from "../../engine/rps/strategies";
import type { Messages } from "../../i18n/messages";
import type { FormError } from "../parts/forms";
import type { Page } from "../parts/layout";
import { Refresh } from "../parts/live";
import { roundRobinPath } from "../paths";
import { LabForm } from "./forms";
import { isDone, type RoundRobin, RoundRobinPanel } from "./round-robin";
import { StrategyNotes } from "./words";

export function labPage(t: Messages, roundRobin: RoundRobin, error?: FormError): Page {
  const { setup } = roundRobin;
  const path = roundRobinPath(setup);
  const content = (
    <div class="study">
      <header>
        <h1>{t.lab.name}</h1>
        <p>{t.lab.summary}</p>
      </header>
      <section class="card">
        <header>
          <h2>{t.lab.roundRobin}</h2>
          <a href="#lab-form">{t.lab.design}</a>
        </header>
        <RoundRobinPanel t={t} roundRobin={roundRobin} />
        {!isDone(roundRobin) && <Refresh path={path} seconds={1} />}
      </section>
      <LabForm t={t} values={{ ...DEFAULT_MATCH, ...setup, a: setup.mine ?? DEFAULT_MATCH.a }} error={error} />
      <section class="card">
        <h2>{t.lab.strategiesTitle}</h2>
        <StrategyNotes strategies={STRATEGY_IDS.map((id) => ({ id, ...t.lab.strategies[id] }))} />
      </section>
    </div>
  );
  return { title: t.lab.name, description: t.lab.summary, path, content, styles: ["study"] };
}
