import { type ClassAction, type ClassCommand, classRules, openClass } from "../../src/engine/class/act";
import { range, sum } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { isRefusal } from "../../src/engine/refusal";
import type { ResultMessage } from "../../src/engine/room/room";
import { SEATS } from "../../src/engine/seats";
import { parseTournamentSettings } from "../../src/engine/tournament/settings";
import { byId } from "../../src/engine/tournament/tournament";

const PLAYERS = 20;
const rules = classRules({ record: () => undefined, isStarter: () => false, givenNames: () => [] });

/** Ten-minute arenas of the engine alone. A game takes 15 to 45 s, and each player asks for another 1 to 5 s later. */
export function simulateArenas(count: number): { rematchPercent: number; meanWaitSeconds: number } {
  const [waits, rematches]: number[][] = [[], []];
  for (const seed of range(count)) {
    const random = seededRandom(seed);
    const settings = parseTournamentSettings({ game: "rps" }, "en");
    if (isRefusal(settings)) throw new Error("The default settings were refused.");
    let state = openClass("CDFHJK", settings, "host", { now: 0, random });
    const queue: { at: number; command: ClassCommand }[] = [];
    const ask = (at: number, visitor: string, type: ClassAction["type"]): number =>
      queue.push({ at, command: { type, visitor, fields: { name: visitor }, lang: "en", code: "CDFHJK" } });
    for (const index of range(PLAYERS)) ask(0, `P${index}`, "join");
    ask(0, "host", "start");

    while (state.latest.phase !== "over") {
      const due = rules.wakeTimeOf(state, 0) ?? Infinity;
      queue.sort((a, b) => a.at - b.at);
      const { at: now, command } = (queue[0]?.at <= due && queue.shift()) || {
        at: due,
        command: { type: "wake" } as const,
      };
      const change = rules.act(state, command, { now, random });
      if (isRefusal(change)) continue;
      const before = byId(state.latest.players);
      state = change.state;
      for (const { room, players } of state.latest.games.filter((game) =>
        change.messages.some(({ to }) => to === game.room),
      )) {
        const end = now + 15_000 + 30_000 * random();
        const result: ResultMessage = { outcome: pick(SEATS, random), by: "play", moved: [true, true], counts: {} };
        queue.push({ at: end, command: { type: "result", room, result } });
        rematches.push(
          Number(
            before.get(players[0])?.lastOpponent === players[1] || before.get(players[1])?.lastOpponent === players[0],
          ),
        );
        for (const { id, waitingSince } of state.latest.players.filter(({ id }) => players.includes(id))) {
          waits.push(now - waitingSince);
          ask(end + 1000 + 4000 * random(), `P${id - 1}`, "ready");
        }
      }
    }
  }
  return {
    rematchPercent: (100 * sum(rematches)) / rematches.length,
    meanWaitSeconds: sum(waits) / waits.length / 1000,
  };
}
