import { once } from "node:events";
import { WebSocket } from "ws";
import { range } from "../../src/engine/numbers";
import { AS_HTMX, Client } from "../harness/client";
import { floorMover, latencies, type Mover, makeMover, moverIn, randomThrow, throughput } from "./movers";
import { compare, heading, median, report, timed } from "./report";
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
  report(`${name}: p50`, times.ratio, "x", {}, `${times.detail}, ${size} bytes`);

  const movers = await Promise.all(range(32).map(() => makeMover(rig.recess, settings)));
  const rates = await compare(
    () => throughput(movers, 10),
    () => throughput(floors, 10),
  );
  report(`${name}: moves/s`, rates.ratio, "x", { atLeast: 0.55 }, rates.detail);
}

export async function measurePush(rig: Rig): Promise<void> {
  heading("A friend's move until the other socket has it, against the floor's request: p50 ms");
  const friends = [new Client(rig.recess), new Client(rig.recess)];
  const room = await friends[0].open("game=rps&opponent=friend");
  await friends[1].expect(`${room}/join`, "name=Ana");
  const sockets: WebSocket[] = [];
  let size = 0;
  for (const { cookie } of friends) {
    const socket = new WebSocket(`${rig.recess}${room}/live`, { headers: { Cookie: cookie } });
    sockets.push(socket);
    size = String(await once(socket, "message")).length;
  }

  let revision = 1;
  const heard = (socket: WebSocket, mark: string): Promise<void> =>
    new Promise((resolve) => {
      socket.on("message", function listener(data) {
        if (!String(data).includes(mark)) return;
        socket.off("message", listener);
        resolve();
      });
    });
  async function pushTimes(): Promise<number> {
    const samples: number[] = [];
    for (const move of range(100)) {
      const arrival = heard(sockets[1 - (move % 2)], `data-revision="${++revision}"`);
      const [elapsed] = await Promise.all([
        timed(() => arrival),
        friends[move % 2].expect(`${room}/move`, `move=${randomThrow()}`, AS_HTMX),
      ]);
      samples.push(elapsed);
    }
    return median(samples);
  }
  const floor = p50(floorMover(rig.floor, 0, size));
  for (const _ of range(WARM_UP / 100)) for (const warm of [pushTimes, floor]) await warm();
  const { ratio, detail } = await compare(pushTimes, floor);
  report("rock-paper-scissors, both connected", ratio, "x", {}, detail);
  for (const socket of sockets) socket.close();
}

export async function measureLongRoom(rig: Rig): Promise<void> {
  heading("One room against the rock-paper-scissors expert, at round 10,000 and at round 100");
  const client = new Client(rig.metered);
  const roomAt = async (round: number): Promise<{ room: string; mover: Mover }> => {
    const room = await client.open("game=rps&opponent=expert");
    const mover = moverIn(client, room);
    await latencies(mover, round);
    return { room, mover };
  };
  const meter = async (room: string): Promise<Record<"calls" | "rows" | "bytes" | "databaseBytes", number>> =>
    client.json(room.replace("rooms", "meter"));

  const [old, young] = [await roomAt(10_000), await roomAt(100)];
  const [before, small] = [await meter(old.room), await meter(young.room)];
  await latencies(old.mover, 100);
  const after = await meter(old.room);
  report("calls to the room per move", (after.calls - before.calls) / 100, "", { atMost: 1 });
  report("rows written per move", (after.rows - before.rows) / 100, "", { atMost: 1 });
  report("stored bytes", before.bytes / small.bytes, "x", { atMost: 1.1 }, `${before.bytes} against ${small.bytes}`);

  const plain = await meter(await client.open("game=tictactoe"));
  report("rows written to open a room", plain.rows, "");
  report("its database", before.databaseBytes / 1000, " KB", {}, `${plain.databaseBytes / 1000} KB for tic-tac-toe`);

  const { ratio, detail } = await compare(p50(old.mover), async () =>
    median(await latencies((await roomAt(50)).mover, 100)),
  );
  report("p50 ms", ratio, "x", { atMost: 1.1 }, detail);
}
