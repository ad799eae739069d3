import type { Child } from "hono/jsx";
import type { Counts } from "../../engine/game";
import { isRateBeyondLuck } from "../../engine/lab/luck";
import { allBest, argmax, shares, sum } from "../../engine/numbers";
import type { RpsOptions } from "../../engine/rps/rules";
import { WEAPON_SETS } from "../../engine/rps/weapons";
import type { Messages } from "../../i18n/messages";
import { Bars, Finding } from "../parts/charts";
import { weaponBars } from "./review";

export function rpsSummary(t: Messages, { variant }: RpsOptions, counts: Counts): Child {
  const { summary: words } = t;
  const set = WEAPON_SETS[variant];
  const chance = 1 / set.ids.length;
  const openings = set.ids.map((id) => counts[`opened.${id}`] ?? 0);
  const total = sum(openings);
  const favourite = argmax(openings);
  if (total === 0) return null;
  const verdict = (times: number, tries: number, candidates?: number): string => {
    const isBeyond = isRateBeyondLuck(times, tries, chance, candidates);
    return words.verdicts[isBeyond === null ? "tooFew" : isBeyond ? "real" : "luck"];
  };
  const opened = words.opened(t.weapons[set.ids[favourite]], openings[favourite], total, Math.round(total * chance));
  const isTied = allBest(openings, (count) => count).length > 1;
  return [
    <Finding
      title={words.openingThrows}
      sentence={isTied ? words.noFavourite : `${opened} ${verdict(openings[favourite], total, openings.length)}`}
    >
      <Bars t={t} bars={weaponBars(t, set, shares(openings), isTied ? undefined : favourite)} chance={chance} />
    </Finding>,
    (["beats", "loses"] as const).map((result) => {
      const kept = counts[`kept.${result}`] ?? 0;
      const tries = kept + (counts[`changed.${result}`] ?? 0);
      const sentence = `${words.kept(kept, tries, Math.round(tries * chance))} ${verdict(kept, tries)}`;
      return (
        tries > 0 && (
          <Finding title={t.habits.after[result]} sentence={sentence}>
            <Bars t={t} bars={[{ label: words.keptLabel, share: kept / tries }]} chance={chance} />
          </Finding>
        )
      );
    }),
    <small>{words.chanceKey}</small>,
  ];
}
