import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { runCommand, wholeNumberFlag } from "../../src/cli/command";
import { GAME_IDS, gameOf } from "../../src/engine/games";
import { range } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { LocalServer } from "../harness/launch";
import { Arena } from "./arena";
import { Table, totals } from "./table";

const SIZES = { full: { rooms: 200, players: 200, kills: 10 }, short: { rooms: 36, players: 24, kills: 2 } };

/** Decisions between two kills, for each room. */
const DECISIONS_PER_LIFE = 3;
const TIME_LIMIT_PER_KILL_MS = 90_000;

const LINE_UPS = GAME_IDS.flatMap((game) => gameOf(game).opponents.map((opponent) => ({ game, opponent })));

await runCommand(async () => {
  const { values } = parseArgs({ options: { short: { type: "boolean" }, kills: { type: "string" } } });
  const { rooms, players, ...size } = SIZES[values.short ? "short" : "full"];
  const kills = wholeNumberFlag("kills", values.kills ?? String(size.kills), 1, 10_000);
  setTimeout(
    () => {
      console.error("The soak did not finish in time.");
      process.exit(1);
    },
    (kills + 2) * TIME_LIMIT_PER_KILL_MS,
  ).unref();

  const server = new LocalServer();
  await server.start();
  const tables: Table[] = [];
  for (const index of range(rooms)) {
    const random = seededRandom(`table ${index}`);
    const { game, opponent } = LINE_UPS[index % LINE_UPS.length];
    const options = `variant=${pick(gameOf(game).variants, random)}&best_of=${pick(["", "3"], random)}`;
    tables.push(await Table.open(server.url, `game=${game}&opponent=${opponent}&${options}`, random));
  }

  const arena = await Arena.open(server.url, players);

  let isRunning = true;
  async function playOn(table: Table): Promise<void> {
    while (isRunning) await table.playOnce();
  }
  async function playOneLife(): Promise<void> {
    const goal = totals.decisions + rooms * DECISIONS_PER_LIFE;
    while (totals.decisions < goal) await sleep(20);
  }
  async function killRepeatedly(): Promise<void> {
    for (const kill of range(kills)) {
      await playOneLife();
      await server.kill();
      console.log(`Kill ${kill + 1} of ${kills}, after ${totals.decisions} decisions`);
      await server.start();
    }
    await playOneLife();
    isRunning = false;
    await arena.finish();
  }

  // A failed check is an uncaught error, which ends the process and with it the server.
  await Promise.all([killRepeatedly(), arena.play(), ...tables.map(playOn)]);
  await server.kill();
  await server.start();
  await Promise.all(tables.map((table) => table.checkUnchanged()));
  const games = await arena.checkStandings();
  await server.dispose();
  console.log(`An arena of ${players}: each of its ${games} games is in the standings exactly once.`);
  console.log(`${rooms} rooms: no move was lost or doubled, and every tally matches. ${JSON.stringify(totals)}`);
});
