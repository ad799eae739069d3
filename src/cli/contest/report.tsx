import { readFileSync } from "node:fs";
import { raw } from "hono/html";
import type { Conditions } from "../../engine/lab/match";
import type { Played, Standing } from "../../engine/lab/round-robin";
import { STRATEGY_IDS } from "../../engine/rps/strategies";
import { DEFAULT_LANGUAGE as t } from "../../i18n/messages";
import { HeatMap } from "../../views/lab/heat-map";
import { conditionsInWords } from "../../views/lab/words";
import { spreadsheetCsv } from "../../views/parts/csv";
import { isolate } from "../../views/parts/reader";
import { packagePath } from "../command";
import type { SetAside } from "./entries";

export interface Results {
  conditions: Conditions;
  played: Played[];
  ranking: Standing[];
  failed: SetAside[];
}

function nameOf(id: string): string {
  const builtIn = STRATEGY_IDS.find((each) => each === id);
  return builtIn ? `${t.lab.strategies[builtIn].name} (built in)` : isolate(id);
}

export function rankingText({ ranking }: Results): string {
  const lines = ranking.map(
    ({ id, mean }, index) => `${String(index + 1).padStart(4)}  ${mean.toFixed(1).padStart(6)}  ${nameOf(id)}`,
  );
  return ["Rank    Mean  (win % less loss %, over every opponent)", ...lines].join("\n");
}

/** Entries with the same reason, such as no Python, share a line. */
export function failuresText({ failed }: Results): string {
  const reasons = [...new Set(failed.map(({ reason }) => reason))];
  const idsWith = (reason: string): string[] => failed.filter((each) => each.reason === reason).map(({ id }) => id);
  return ["Set aside:", ...reasons.map((reason) => `  ${idsWith(reason).join(", ")}\n    ${reason}`)].join("\n");
}

export function resultsCsv({ ranking }: Results): string {
  const ids = ranking.map(({ id }) => id);
  const rounded = (value = 0): number => Number(value.toFixed(2));
  const rows = ranking.map(({ id, mean, against }, index) => [
    index + 1,
    id,
    rounded(mean),
    ...ids.map((other) => (other === id ? "" : rounded(against[other]))),
  ]);
  return spreadsheetCsv([["rank", "id", "mean", ...ids], ...rows]);
}

/** One file that needs nothing else, so that it can be mailed or posted. */
export function reportHtml({ conditions, played, failed }: Results): string {
  const styles = ["style", "study"].map((name) => readFileSync(packagePath(`public/assets/${name}.css`), "utf8"));
  const page = (
    <html lang={t.code}>
      <head>
        <meta charset="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{t.lab.contest}</title>
        <style>{raw(styles.join(""))}</style>
      </head>
      <body>
        <main class="study report">
          <h1>{t.lab.contest}</h1>
          <p>{conditionsInWords(t, conditions)}</p>
          <div class="card">
            <HeatMap t={t} played={played} conditions={conditions} nameOf={nameOf} />
          </div>
          {failed.length > 0 && (
            <section class="card">
              <h2>Set aside</h2>
              {failed.map(({ id, reason }) => (
                <p>
                  <b>{isolate(id)}</b> <code>{reason}</code>
                </p>
              ))}
            </section>
          )}
        </main>
      </body>
    </html>
  );
  return `<!doctype html>${page}`;
}
