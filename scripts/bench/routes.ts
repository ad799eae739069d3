import { AS_HTMX, Client } from "../harness/client";
import { openCpuMeter } from "./cpu";
import { latencies, type Mover, makeMover } from "./movers";
import { heading, median, percentile, report, timed } from "./report";
import type { Rig } from "./rig";

const SAMPLES = 300;

/** Both meters bound a Worker's CPU from above: they also count its Durable Object, HTTP and storage. */
export async function measureRoutes(rig: Rig): Promise<void> {
  const cpuMeter = openCpuMeter();
  const meter = cpuMeter ?? timed;
  heading(
    `Each route, one request at a time: p99 of ${SAMPLES}, in ms of ${cpuMeter ? "the runtime's CPU" : "waiting"}`,
  );
  const client = new Client(rig.recess);
  const duel = await client.open("game=rps&opponent=expert");
  const invitation = await client.open("game=tictactoe&opponent=friend");
  const cube = await client.open("game=tictactoe&variant=cube&opponent=expert");
  const get =
    (path: string): Mover =>
    () =>
      client.expect(path);

  const routes: Record<string, Mover> = {
    "GET /lobby": get("/lobby"),
    "POST /preferences": () => client.expect("/preferences", "lang=en", AS_HTMX),
    "POST move, rock-paper-scissors expert": () => client.expect(`${duel}/move`, "move=rock", AS_HTMX),
    "POST move, cube expert": await makeMover(rig.recess, "game=tictactoe&variant=cube&opponent=expert"),
    "POST stop, with charts": async () => {
      const farewell = await client.expect(`${duel}/stop`, "", AS_HTMX);
      await client.expect(`${duel}/again`, "");
      return farewell;
    },
    "GET a room": get(duel),
    "GET a room, with its QR code": get(invitation),
    "GET a cube room, with a hint": get(`${cube}?hint=1`),
    "GET /analysis": get("/analysis"),
    "GET /lab": get("/lab"),
    "GET /lab/match, two simple strategies": get("/lab/match?a=cycle&b=random"),
    "GET /lab/match": get("/lab/match"),
    // Last, because the runtime stalls other requests when it closes all these rooms ten seconds later.
    "POST /rooms": () => client.expect("/rooms", "game=rps"),
  };
  for (const [name, request] of Object.entries(routes)) {
    await latencies(request, 30);
    const samples: number[] = [];
    while (samples.length < SAMPLES) samples.push(await meter(request));
    report(name, percentile(samples, 0.99), " ms", { atMost: 10 }, `p50 ${median(samples).toFixed(1)}`);
  }
}
