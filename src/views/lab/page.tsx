import { DEFAULT_MATCH } from "../../engine/lab/match";
import { STRATEGY_IDS } from "../../engine/rps/strategies";
import type { Messages } from "../../i18n/messages";
import type { FormFault } from "../parts/forms";
import type { Page } from "../parts/layout";
import { Refresh } from "../parts/live";
import { roundRobinPath } from "./data";
import { DesignForm, MatchForm, RoundRobinForm } from "./forms";
import { isDone, type RoundRobin, RoundRobinPanel } from "./round-robin";
import { StrategyNotes } from "./words";

export function labPage(
  t: Messages,
  roundRobin: RoundRobin,
  faults: { match?: FormFault; roundRobin?: FormFault } = {},
): Page {
  const { setup } = roundRobin;
  const path = roundRobinPath(setup);
  const match = { ...DEFAULT_MATCH, variant: setup.variant, a: setup.mine ?? DEFAULT_MATCH.a };
  const content = (
    <div class="study">
      <h1>{t.lab.name}</h1>
      <p>{t.lab.summary}</p>
      <section class="card">
        <h2>{t.lab.design}</h2>
        <DesignForm t={t} values={setup} />
      </section>
      <section class="card">
        <h2>{t.lab.roundRobin}</h2>
        <RoundRobinForm t={t} values={setup} fault={faults.roundRobin} />
        <RoundRobinPanel t={t} roundRobin={roundRobin} />
        {!isDone(roundRobin) && <Refresh path={path} seconds={1} />}
      </section>
      <section class="card">
        <h2>{t.lab.headToHead}</h2>
        <MatchForm t={t} values={match} mine={setup.mine} fault={faults.match} />
      </section>
      <section class="card">
        <h2>{t.lab.strategiesTitle}</h2>
        <StrategyNotes strategies={STRATEGY_IDS.map((id) => ({ id, ...t.lab.strategies[id] }))} />
      </section>
      <section class="card">
        <h2>{t.lab.contest}</h2>
        <p>{t.contest.workshopSummary}</p>
        <a
          id="to-workshop"
          class="button"
          href={`/program?variant=${setup.variant}${setup.mine ? `&mine=${setup.mine}` : ""}`}
        >
          {setup.mine ? t.contest.openInWorkshop : t.contest.workshop}
        </a>
      </section>
    </div>
  );
  return { title: t.lab.name, description: t.lab.summary, path, content, styles: ["study"] };
}
