import type { Child } from "hono/jsx";
import { OPENINGS, type Opening } from "../../engine/board/rules";
import type { Counts } from "../../engine/game";
import { allBest, argmax, sum } from "../../engine/numbers";
import { capitalise } from "../../i18n/formats";
import type { Messages } from "../../i18n/messages";
import { Bars, Finding } from "../parts/charts";

/** How a class played on a board, from the sums of `countBoardGame`. */
export function boardSummary(t: Messages, counts: Counts, openingNames: Record<Opening, string>): Child {
  const { summary: words } = t;
  const results = ["X", "O", "draw"] as const;
  const wins = results.map((result) => counts[`won.${result}`] ?? 0);
  const openings = OPENINGS.map((opening) => counts[`opened.${opening}`] ?? 0);
  const total = sum(wins);
  const favourite = OPENINGS[argmax(openings)];
  if (total === 0) return null;
  const opened =
    allBest(openings, (count) => count).length > 1
      ? words.noFavourite
      : words.boardOpened(openingNames[favourite], Math.max(...openings), total, counts[`opened.${favourite}.X`] ?? 0);
  return [
    <Finding title={words.whoWon} sentence={words.firstWon(wins[0], wins[1], wins[2])}>
      <Bars
        t={t}
        bars={results.map((result, index) => ({ label: words.winners[result], share: wins[index] / total }))}
      />
    </Finding>,
    <Finding title={words.firstMoves} sentence={opened}>
      <Bars
        t={t}
        bars={OPENINGS.map((opening, index) => ({
          label: capitalise(openingNames[opening]),
          share: openings[index] / total,
        }))}
      />
    </Finding>,
  ];
}
