import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../src/engine/numbers";
import { AS_HTMX, Client } from "../harness/client";
import { LocalServer } from "../harness/launch";
import type { Mover } from "./movers";
import { latencies, makeMover } from "./movers";
import { compare, heading, median, percentile, report, timed } from "./report";
import { withRig } from "./rig";

const RUNS = ["rounds=10000&seed=2", ...range(30).map((index) => `rounds=1000&seed=${100 + index}`)];
const WARM_UP = "rounds=1000&seed=3";
const MOVE_EVERY_MS = 100;

/** Follows a round robin as a browser does. */
async function follow(origin: string, run: string): Promise<void> {
  const client = new Client(origin);
  let { text } = await client.expect(`/lab?${run}`);
  while (text.includes("<progress")) ({ text } = await client.expect(`/lab?${run}`, undefined, AS_HTMX));
}

async function secondsUnsliced(): Promise<number> {
  let elapsed = 0;
  await withRig(async (rig) => {
    const play = (run: string): Promise<string> => fetch(`${rig.unsliced}/?${run}`).then((response) => response.text());
    await play(WARM_UP);
    for (const run of RUNS) elapsed += await timed(() => play(run));
  });
  return elapsed / 1000;
}

/** The time of each move that was made meanwhile is added to `waits`. */
async function secondsGivingWay(waits: number[]): Promise<number> {
  const server = new LocalServer();
  await server.start();
  const mover = await makeMover(server.url, "game=rps&opponent=expert");
  await follow(server.url, WARM_UP);
  await latencies(mover, 200);
  let elapsed = 0;
  const runs = timed(() => Promise.all(RUNS.map((run) => follow(server.url, run)))).then((time) => {
    elapsed = time;
  });
  while (elapsed === 0) {
    waits.push((await mover()).milliseconds);
    await sleep(MOVE_EVERY_MS);
  }
  await runs;
  await server.dispose();
  return elapsed / 1000;
}

export async function measureGivingWay(): Promise<void> {
  heading("The command, with thirty round robins and one of 10,000 rounds under way");
  const waits: number[] = [];
  const { ratio, detail } = await compare(() => secondsGivingWay(waits), secondsUnsliced, 5);
  // A reset connection would have thrown.
  const typical = `p50 ${median(waits).toFixed(0)}, of ${waits.length}; none reset`;
  report("a move, p99", percentile(waits, 0.99), " ms", { atMost: 100 }, typical);
  report("the runs, against never giving way", ratio, "x", { atMost: 1.3 }, `${detail} s`);
}

export async function measureBesideUltimate(): Promise<void> {
  heading("The command, with thirty people playing the ultimate expert, each moving every 3 s");
  const server = new LocalServer();
  await server.start();
  const players = await Promise.all(range(30).map(() => makeMover(server.url, "game=ultimate&opponent=expert")));
  const other = await makeMover(server.url, "game=rps");
  await latencies(other, 200);
  const until = Date.now() + 45_000;
  async function playEvery(mover: Mover, everyMs: number): Promise<number[]> {
    const waits: number[] = [];
    await sleep(Math.random() * everyMs);
    while (Date.now() < until) waits.push((await Promise.all([mover(), sleep(everyMs)]))[0].milliseconds);
    return waits;
  }
  const [waits, ...theirs] = await Promise.all([
    playEvery(other, MOVE_EVERY_MS),
    ...players.map((player) => playEvery(player, 3000)),
  ]);
  report("another room's move, p99", percentile(waits, 0.99), " ms", { atMost: 100 }, `of ${waits.length}`);
  report("their own, p50", median(theirs.flat()), " ms");
  await server.dispose();
}
