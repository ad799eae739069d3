import { range } from "../../src/engine/numbers";
import { floorMover, latencies, type Mover, makeMover, throughput } from "./movers";
import { compare, heading, median, report } from "./report";
import { type Rig, withRig } from "./rig";

/** Moves before any is timed, so that V8 has compiled what they run. */
const WARM_UP = 4000;

const p50 = (mover: Mover) => async (): Promise<number> => median(await latencies(mover, 100));

const SCENARIOS = [
  { name: "rock-paper-scissors, random", settings: "game=rps" },
  { name: "rock-paper-scissors, expert", settings: "game=rps&opponent=expert" },
  { name: "tic-tac-toe, expert", settings: "game=tictactoe&opponent=expert" },
  { name: "cube, random", settings: "game=tictactoe&variant=cube" },
  { name: "cube, expert", settings: "game=tictactoe&variant=cube&opponent=expert" },
  { name: "rock-paper-scissors, a friend", settings: "game=rps&opponent=friend" },
];

export async function measureMoves(): Promise<void> {
  heading("Moves against the floor: p50 ms in one room, and moves/s over 32");
  for (const scenario of SCENARIOS) await withRig((rig) => measureScenario(rig, scenario));
}

async function measureScenario(rig: Rig, { name, settings }: (typeof SCENARIOS)[number]): Promise<void> {
  const mover = await makeMover(rig.recess, settings);
  let bytes = 0;
  for (const _ of range(WARM_UP)) bytes += Buffer.byteLength((await mover()).text);
  const size = Math.round(bytes / WARM_UP);
  const floors = range(32).map((room) => floorMover(rig.floor, room, size));
  await latencies(floors[0], WARM_UP);
  const times = await compare(p50(mover), p50(floors[0]));
  report(`${name}: p50`, times.ratio, "x", `${times.detail}, ${size} bytes`);

  const movers = await Promise.all(range(32).map(() => makeMover(rig.recess, settings)));
  const rates = await compare(
    () => throughput(movers, 10),
    () => throughput(floors, 10),
  );
  report(`${name}: moves/s`, rates.ratio, "x", rates.detail);
}
