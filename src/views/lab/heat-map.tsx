import type { FC } from "hono/jsx";
import type { Conditions } from "../../engine/lab/match";
import { matchesBeyondLuck, type Played, rankOf, rankStrategies } from "../../engine/lab/round-robin";
import type { Messages } from "../../i18n/messages";

interface Props {
  t: Messages;
  played: Played[];
  conditions: Conditions;
  nameOf: (id: string) => string;
  linkTo: (a: string, b: string) => string;
}

export const HeatMap: FC<Props> = ({ t, played, conditions, nameOf, linkTo }) => {
  const standings = rankStrategies(played, conditions.rounds);
  const beyondLuck = matchesBeyondLuck(played, conditions.variant);
  const pairs = new Set(beyondLuck.flatMap(({ sides: [a, b] }) => [`${a}/${b}`, `${b}/${a}`]));
  return (
    <>
      <p class="note slide">{t.lab.slide}</p>
      <section class="heat-map" aria-label={t.lab.ranking}>
        <table aria-describedby="heat-map-key">
          <tr>
            <th scope="col">{t.lab.strategy}</th>
            <th scope="col">{t.lab.mean}</th>
            {standings.map(({ id }) => (
              <th scope="col" class="upright">
                <span>{nameOf(id)}</span>
              </th>
            ))}
          </tr>
          {standings.map((row) => (
            <tr>
              <th scope="row">{`${rankOf(row.id, standings)}. ${nameOf(row.id)}`}</th>
              <td class="mean">{t.format.signed(row.mean, 1)}</td>
              {standings.map(({ id }) => {
                if (id === row.id) return <td />;
                const edge = row.against[id] ?? 0;
                const text = t.format.signed(edge);
                const isLuck = !pairs.has(`${row.id}/${id}`);
                const label = [t.lab.versus(nameOf(row.id), nameOf(id)), text, isLuck && t.lab.withinLuck];
                return (
                  <td>
                    <a
                      class={isLuck ? "edge luck" : "edge"}
                      href={linkTo(row.id, id)}
                      aria-label={label.filter(Boolean).join(", ")}
                    >
                      {!isLuck && (
                        <svg aria-hidden="true" class={edge > 0 ? "ahead" : "behind"}>
                          <rect width="100%" height="100%" rx="6" opacity={(0.15 + Math.abs(edge) / 118).toFixed(2)} />
                        </svg>
                      )}
                      <span>{isLuck ? `(${text})` : text}</span>
                    </a>
                  </td>
                );
              })}
            </tr>
          ))}
        </table>
      </section>
      <p id="heat-map-key" class="note">
        {t.lab.key}
      </p>
      <details>
        <summary>{t.lab.statistics}</summary>
        <p>{t.lab.luckKey(played.length - beyondLuck.length, played.length)}</p>
      </details>
    </>
  );
};
