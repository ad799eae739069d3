import type { FC } from "hono/jsx";
import { shares } from "../../engine/numbers";
import { countReactions, runningScore } from "../../engine/rps/habits";
import { countThrows, type Past } from "../../engine/rps/history";
import type { WeaponSet } from "../../engine/rps/weapons";
import { capitalise } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
import type { Bar } from "../parts/charts";
import { Bars, ScoreChart } from "../parts/charts";

const RESULTS = ["beats", "loses", "same"] as const;
const CHANGES = ["same", "beats", "loses"] as const;

/** A player's lead over the rounds that the room remembers. */
export const LeadChart: FC<{ t: Messages; past: Past }> = ({ t, past: { set, mine, theirs } }) =>
  mine === "" ? null : (
    <>
      <h3>{t.habits.score(mine.length)}</h3>
      <ScoreChart t={t} scores={runningScore(set, mine, theirs)} />
    </>
  );

/** A player's habits over the same rounds. */
export const Review: FC<{ t: Messages; past: Past }> = ({ t, past: { set, mine, theirs } }) => {
  if (mine === "") return null;
  const mix = shares(countThrows(set, mine));
  const reactions = countReactions(set, mine, theirs);
  return (
    <section id="habits" class="card">
      <h3>{t.habits.mix}</h3>
      <Bars t={t} bars={weaponBars(t, set, mix)} />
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
export function weaponBars(t: Messages, { ids }: WeaponSet, mix: number[], marked?: number): Bar[] {
  return ids.map((id, weapon) => ({
    label: capitalise(t.weapons[id]),
    share: mix[weapon],
    isMarked: weapon === marked,
  }));
}
