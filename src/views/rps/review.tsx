import type { FC } from "hono/jsx";
import { shares } from "../../engine/numbers";
import { countReactions, runningScore } from "../../engine/rps/habits";
import { countThrows, type Past } from "../../engine/rps/history";
import type { WeaponSet } from "../../engine/rps/weapons";
import { capitalise } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
import { ScoreChart } from "../parts/charts";
import { staticPart } from "../parts/static-part";

const RESULTS = ["beats", "loses", "same"] as const;
const CHANGES = ["same", "beats", "loses"] as const;

/** A player's score and habits over the rounds that the room remembers. */
export const Review: FC<{ t: Messages; past: Past }> = ({ t, past: { set, mine, theirs } }) => {
  if (mine === "") return null;
  const mix = shares(countThrows(set, mine));
  const reactions = countReactions(set, mine, theirs);
  return (
    <section id="habits" class="side card">
      <h3>{t.habits.score(mine.length)}</h3>
      <ScoreChart t={t} scores={runningScore(set, mine, theirs)} />
      <h3>{t.habits.mix}</h3>
      <WeaponBars t={t} set={set} shares={mix} />
      <h3 id="reactions">{t.habits.reactions}</h3>
      <table aria-labelledby="reactions">
        <tr>
          <td />
          {CHANGES.map((change) => (
            <th scope="col">{t.habits.next[change]}</th>
          ))}
        </tr>
        {RESULTS.map((result) => (
          <tr>
            <th scope="row">{t.habits.after[result]}</th>
            {CHANGES.map((change) => (
              <td>{t.format.number(reactions[result][change])}</td>
            ))}
          </tr>
        ))}
      </table>
      <p class="note">{t.habits.key}</p>
    </section>
  );
};

/** The share of each weapon, with one marked if it was thrown. */
export const WeaponBars: FC<{ t: Messages; set: WeaponSet; shares: number[]; marked?: number }> = ({
  t,
  set,
  shares,
  marked,
}) => (
  <ul class="bars">
    {set.ids.map((id, weapon) => {
      const percent = Math.round(100 * shares[weapon]);
      return staticPart(`bar ${t.code} ${id} ${percent} ${weapon === marked}`, () => (
        <li class={weapon === marked ? "marked" : undefined}>
          <span>{capitalise(t.weapons[id])}</span>
          <svg aria-hidden="true">
            <rect width={`${percent}%`} height="100%" rx="4" />
          </svg>
          <b>{t.format.percent(percent)}</b>
        </li>
      ));
    })}
  </ul>
);
