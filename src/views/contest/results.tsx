import type { FC } from "hono/jsx";
import type { Fault } from "../../engine/contest/program";
import type { OwnMatch } from "../../engine/contest/ranking";
import { verdictOn } from "../../engine/contest/ranking";
import { allBest, range } from "../../engine/numbers";
import { throwAt } from "../../engine/rps/history";
import type { RpsVariant } from "../../engine/rps/weapons";
import { outcomeOf, WEAPON_SETS } from "../../engine/rps/weapons";
import type { Pair, Seat } from "../../engine/seats";
import { SEATS } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import { Bars, Finding } from "../parts/charts";

// The parts of a contest's results. The command's report, the tournament's page and the workshop all use them.

/** In the browser a missing module cannot be installed, so the advice differs. */
export function faultInWords(t: Messages, { kind, detail = "", line }: Fault, isInBrowser: boolean): string {
  const { faults, advice, atLine } = t.contest;
  const tips: Partial<Record<string, string>> = advice;
  const reason = faults[kind === "module" && isInBrowser ? "moduleInBrowser" : kind](t.format.isolate(detail));
  const tip = kind === "error" ? tips[detail.split(":")[0]] : undefined;
  return [line && atLine(line), tip, reason].filter(Boolean).join(" ");
}

export const ClassRanking: FC<{ t: Messages; ranking: { name: string; mean: number }[] }> = ({ t, ranking }) => (
  <ol id="standings" class={ranking.length > 10 ? "many" : undefined}>
    {ranking.map(({ name, mean }, index) => (
      <li>
        <i>{index + 1}</i> <bdi>{name}</bdi> <b dir="ltr">{t.format.signed(mean, 1)}</b>
      </li>
    ))}
  </ol>
);

/** The opponents are names, ready to show. */
export const MatchTable: FC<{ t: Messages; matches: OwnMatch[] }> = ({ t: { contest, format }, matches }) => (
  <table class="match-table">
    <tr>
      {contest.columns.map((heading) => (
        <th scope="col">{heading}</th>
      ))}
    </tr>
    {matches.map(({ opponent, wins, ties, losses }) => (
      <tr>
        <th scope="row">
          <bdi>{opponent}</bdi>
        </th>
        {[wins, ties, losses].map((count) => (
          <td>{format.number(count)}</td>
        ))}
      </tr>
    ))}
  </table>
);

/** From each program's side. */
export const AgainstExpert: FC<{ t: Messages; matches: OwnMatch[] }> = ({ t, matches }) => {
  const { contest: words } = t;
  const verdicts = ["beats", "level", "loses"] as const;
  const counts = verdicts.map(
    (verdict) => matches.filter((match) => verdictOn(match, matches.length) === verdict).length,
  );
  const [best] = allBest(matches, ({ wins, losses }) => wins - losses);
  const sentence =
    best &&
    `${words.expertSummary(counts[0], counts[1], counts[2])} ${words.bestAgainstExpert(t.format.isolate(best.opponent), best.wins, best.losses)}`;
  return (
    best && (
      <Finding title={words.againstExpert} sentence={sentence}>
        <Bars
          t={t}
          bars={verdicts.map((verdict, index) => ({
            label: words.verdicts[verdict],
            share: counts[index] / matches.length,
          }))}
        />
      </Finding>
    )
  );
};

const RACE_STEPS = 50;

/** Each lane grows as its program wins rounds. The picture plays once, by itself, with no script. */
export const Race: FC<{ t: Messages; variant: RpsVariant; names: Pair<string>; throws: Pair<string> }> = ({
  t,
  variant,
  names,
  throws,
}) => {
  const set = WEAPON_SETS[variant];
  const outcomes = range(throws[0].length).map((round) =>
    outcomeOf(set, throwAt(throws[0], round), throwAt(throws[1], round)),
  );
  const winsBy = (seat: Seat, share: number): number =>
    outcomes.slice(0, share * outcomes.length).filter((outcome) => outcome === seat).length;
  const finish = Math.max(1, winsBy(0, 1), winsBy(1, 1));
  const widthAt = (seat: Seat, share: number): string => `${((100 * winsBy(seat, share)) / finish).toFixed(1)}%`;
  return (
    <figure class="race">
      {SEATS.map((seat) => [
        <bdi>{names[seat]}</bdi>,
        <svg class={seat === 0 ? "X" : "O"} aria-hidden="true">
          <rect class="finished" width={widthAt(seat, 1)} height="100%" rx="8" />
          <rect class="running" height="100%" rx="8">
            <animate
              attributeName="width"
              dur="8s"
              fill="freeze"
              values={range(RACE_STEPS + 1)
                .map((step) => widthAt(seat, step / RACE_STEPS))
                .join(";")}
            />
          </rect>
        </svg>,
      ])}
      <figcaption>
        {t.contest.raceResult(
          outcomes.length,
          t.format.isolate(names[0]),
          winsBy(0, 1),
          t.format.isolate(names[1]),
          winsBy(1, 1),
        )}
      </figcaption>
    </figure>
  );
};
