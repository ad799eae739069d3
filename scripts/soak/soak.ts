import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { runCommand, wholeNumberFlag } from "../../src/cli/command";
import { GAME_IDS, gameOf } from "../../src/engine/games";
import { range, sum } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { LocalServer } from "../harness/launch";
import { Arena } from "./arena";
import { Table, totals } from "./table";

const SIZES = { full: { rooms: 200, players: 200, kills: 10 }, short: { rooms: 36, players: 24, kills: 2 } };

/** Decisions between two kills, for each room. */
const DECISIONS_PER_LIFE = 3;
/** About how long the server takes to open the next tournament, under this load. */
const GOING_ON_MS = 300;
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

  const arenas = [await Arena.open(server.url, players)];
  let playing = arenas[0].play();

  let isRunning = true;
  let pause: Promise<unknown> = Promise.resolve();
  async function playOn(table: Table): Promise<void> {
    while (isRunning) {
      await table.playOnce();
      await pause;
    }
  }
  /** The local runtime runs no alarm until it has an idle moment, and a message that a kill cut off needs one. */
  function pauseTablesFor<Result>(work: Promise<Result>): Promise<Result> {
    pause = work;
    return work;
  }
  async function playOneLife(): Promise<void> {
    const goal = totals.decisions + rooms * DECISIONS_PER_LIFE;
    while (totals.decisions < goal) await sleep(20);
  }
  async function killRepeatedly(): Promise<void> {
    for (const kill of range(kills)) {
      await playOneLife();
      // Halfway through, the class goes on to a second tournament, and the kill lands while it does.
      const isHalfway = kill === Math.floor(kills / 2);
      if (isHalfway) await pauseTablesFor(Promise.all([arenas[0].finish(), playing]));
      const goingOn = isHalfway ? arenas[0].goOn() : null;
      if (isHalfway) await sleep(GOING_ON_MS * Math.random());
      await server.kill();
      console.log(`Kill ${kill + 1} of ${kills}, after ${totals.decisions} decisions`);
      await server.start();
      if (!goingOn) continue;
      arenas.push(await pauseTablesFor(goingOn));
      playing = arenas[1].play();
    }
    await playOneLife();
    isRunning = false;
    await Promise.all([arenas[1].finish(), playing]);
  }

  // A failed check is an uncaught error, which ends the process and with it the server.
  await Promise.all([killRepeatedly(), ...tables.map(playOn)]);
  await server.kill();
  await server.start();
  await Promise.all(tables.map((table) => table.checkUnchanged()));
  const games = sum(await Promise.all(arenas.map((arena) => arena.checkStandings())));
  await server.dispose();
  console.log(`Two arenas of ${players}: every player went on exactly once, and each of ${games} games counted once.`);
  console.log(`${rooms} rooms: no move was lost or doubled, and every tally matches. ${JSON.stringify(totals)}`);
});
