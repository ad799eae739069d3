import type { Child, FC } from "hono/jsx";
import type { ContestProgress } from "../../engine/contest/contest";
import { isBoardGame, programmingOf } from "../../engine/contest/games";
import type { Proof } from "../../engine/contest/proof";
import type { OwnMatch, Place } from "../../engine/contest/ranking";
import { VERDICTS, verdictIn } from "../../engine/contest/ranking";
import { replay } from "../../engine/contest/replay";
import type { Conditions } from "../../engine/contest/settings";
import { allBest, range } from "../../engine/numbers";
import type { Pair, Seat } from "../../engine/seats";
import { mapPair, SEATS } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import { Bars, Finding } from "../parts/charts";

// The parts of a contest's results. The command's report, the tournament's page and the workshop all use them.

/** How far a contest has got, how long the rest should take, who is slowest, and who is running now. */
export function progressInWords(t: Messages, progress: ContestProgress, nameOf: (id: string) => string): string {
  const { isProving, isTimeKnown, done, total, leftMs, slowest, running } = progress;
  const { contest: words, format } = t;
  const seconds = Math.ceil(leftMs / 1000);
  return [
    isProving ? words.proving(done, total) : t.lab.progress(done, total),
    isTimeKnown && (seconds < 100 ? words.secondsLeft(seconds) : words.minutesLeft(Math.round(seconds / 60))),
    slowest && words.slowest(format.isolate(nameOf(slowest))),
    running && words.running(format.isolate(nameOf(running.id)), Math.floor(running.ms / 1000)),
  ]
    .filter(Boolean)
    .join(" · ");
}

type RankingRow = Omit<Place, "id"> & { name: string; proof?: Proof };

export const ClassRanking: FC<{ t: Messages; ranking: RankingRow[] }> = ({ t, ranking }) => (
  <ol id="standings" class={ranking.length > 10 ? "many" : undefined}>
    {ranking.map(({ name, mean, rank, proof }) => (
      <li>
        <i>{rank}</i> <bdi>{name}</bdi> {proof && <small>{t.contest.proofs[proof]}</small>}{" "}
        <b dir="ltr">{t.format.signed(mean, 1)}</b>
      </li>
    ))}
  </ol>
);

/** The opponents are names, ready to show. */
export const MatchTable: FC<{ t: Messages; matches: OwnMatch[]; after?: (index: number) => Child }> = ({
  t: { contest, format },
  matches,
  after,
}) => (
  <table class="match-table">
    <tr>
      {contest.columns.map((heading) => (
        <th scope="col">{heading}</th>
      ))}
      {after && <td />}
    </tr>
    {matches.map(({ opponent, wins, ties, losses }, index) => (
      <tr>
        <th scope="row">
          <bdi>{opponent}</bdi>
        </th>
        {[wins, ties, losses].map((count) => (
          <td>{format.number(count)}</td>
        ))}
        {after && <td>{after(index)}</td>}
      </tr>
    ))}
  </table>
);

/** Each match is from its program's side, with the program's name as `opponent`. */
export const AgainstExpert: FC<{ t: Messages; matches: OwnMatch[]; conditions: Conditions }> = ({
  t,
  matches,
  conditions,
}) => {
  const { contest: words, format } = t;
  if (matches.length === 0) return null;
  const verdicts = matches.map((match) => verdictIn(conditions, { ...match, opponent: "expert" }, matches.length));
  const [beats, level, loses] = VERDICTS.map((verdict) => verdicts.filter((each) => each === verdict).length);
  const best = allBest(matches, ({ wins, losses }) => wins - losses);
  const summary = isBoardGame(conditions.game) ? words.expertOnBoard : words.expertSummary;
  // Where the Expert cannot lose, the best that anyone can do is never to lose to it.
  const sentences = programmingOf(conditions.game).hasFewPositions
    ? [words.heldExpert(level, loses)]
    : [
        summary(beats, level, loses),
        best.length === 1 && words.bestAgainstExpert(format.isolate(best[0].opponent), best[0].wins, best[0].losses),
      ];
  const bars = [beats, level, loses].map((count, index) => ({
    label: words.verdicts[VERDICTS[index]],
    share: count / matches.length,
  }));
  return (
    <Finding title={words.againstExpert} sentence={sentences.filter(Boolean).join(" ")}>
      <Bars t={t} bars={bars} />
    </Finding>
  );
};

export function builtInName({ lab }: Messages, id: string): string {
  const names: Partial<Record<string, { name: string }>> = lab.strategies;
  return names[id]?.name ?? id;
}

export function lengthOfMatch(t: Messages, { game, rounds }: Conditions): string {
  return isBoardGame(game) ? t.contest.games(rounds) : t.lobby.rounds(rounds);
}

const RACE_STEPS = 50;

/** Each lane grows as its program wins rounds. The picture plays once, by itself, with no script. */
export const Race: FC<{ t: Messages; conditions: Conditions; names: Pair<string>; record: string }> = ({
  t,
  conditions,
  names,
  record,
}) => {
  const outcomes = replay(conditions, record).flatMap(({ outcome }) => outcome ?? []);
  const length = lengthOfMatch(t, conditions);
  const [first, second] = mapPair(names, t.format.isolate);
  const winsBy = (seat: Seat, share: number): number =>
    outcomes.slice(0, share * outcomes.length).filter((outcome) => outcome === seat).length;
  const finish = Math.max(winsBy(0, 1), winsBy(1, 1));
  if (finish === 0) return <p class="race">{t.contest.raceTied(length, first, second)}</p>;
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
      <figcaption>{t.contest.raceResult(length, first, winsBy(0, 1), second, winsBy(1, 1))}</figcaption>
    </figure>
  );
};

/** While Python arrives, or matches are played. */
export const Progress: FC<{ label: string; share?: number }> = ({ label, share }) => (
  <label class="field progress">
    {label}
    <progress value={share} />
  </label>
);
