import type { FC } from "hono/jsx";
import defaultLeads from "../../../build/round-robin.json";
import type { Conditions } from "../../engine/lab/match";
import { DEFAULT_ROUND_ROBIN, PAIRINGS, rank, type Standing } from "../../engine/lab/round-robin";
import type { Messages } from "../../i18n/messages";
import { conditionsInWords, matchPath, roundRobinPath } from "./forms";

export interface RoundRobin {
  conditions: Conditions;
  /** For as many of the pairings as have been played. */
  leads: number[];
}

/** The build plays the default round robin. */
export const PREBUILT: RoundRobin = { conditions: DEFAULT_ROUND_ROBIN, leads: defaultLeads };

interface Props {
  t: Messages;
  roundRobin: RoundRobin;
}

/** The results, or the progress so far together with the request for more. */
export const RoundRobinPanel: FC<Props> = ({ t, roundRobin }) => {
  const { conditions, leads } = roundRobin;
  const isDone = leads.length === PAIRINGS.length;
  return (
    <div id="round-robin">
      <p id="round-robin-status" role="status">
        {isDone ? conditionsInWords(t, conditions) : t.lab.progress(leads.length, PAIRINGS.length)}
      </p>
      {isDone && <HeatMap t={t} roundRobin={roundRobin} />}
      {!isDone && (
        <progress
          id={`progress-${leads.length}`}
          max={PAIRINGS.length}
          value={leads.length}
          aria-labelledby="round-robin-status"
          hx-get={`${roundRobinPath(conditions)}&done=${leads.length}`}
          hx-trigger="load"
          hx-sync="#round-robin-form:queue last"
        />
      )}
    </div>
  );
};

export const RoundRobinRefusal: FC<{ message: string }> = ({ message }) => (
  <div id="round-robin">
    <p class="alert" role="alert">
      {message}
    </p>
  </div>
);

export function roundRobinJson({ conditions, leads }: RoundRobin): Conditions & { ranking: Standing[] } {
  return { ...conditions, ranking: rank(leads, conditions.rounds) };
}

const HeatMap: FC<Props> = ({ t, roundRobin: { conditions, leads } }) => {
  const standings = rank(leads, conditions.rounds);
  const name = ({ id }: Standing): string => t.lab.strategies[id].name;
  return (
    <div class="heat-map">
      <table>
        <caption class="note">{t.lab.key}</caption>
        <tr>
          <th scope="col">{t.lab.strategy}</th>
          <th scope="col">{t.lab.mean}</th>
          {standings.map((column) => (
            <th scope="col" class="upright">
              <span>{name(column)}</span>
            </th>
          ))}
        </tr>
        {standings.map((row, place) => (
          <tr>
            <th scope="row">{`${place + 1}. ${name(row)}`}</th>
            <td class="mean">{t.format.signed(row.mean, 1)}</td>
            {standings.map((column) => {
              const edge = row.against[column.id];
              if (edge === undefined) return <td />;
              const text = t.format.signed(edge);
              return (
                <td>
                  <a
                    href={matchPath({ ...conditions, a: row.id, b: column.id })}
                    aria-label={`${t.lab.versus(name(row), name(column))}, ${text}`}
                  >
                    <svg aria-hidden="true" class={edge > 0 ? "ahead" : "behind"}>
                      <rect width="100%" height="100%" rx="6" opacity={(Math.abs(edge) / 100).toFixed(2)} />
                    </svg>
                    <span>{text}</span>
                  </a>
                </td>
              );
            })}
          </tr>
        ))}
      </table>
    </div>
  );
};
