import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import { range, sum } from "../../src/engine/numbers";
import { AS_HTMX, Client } from "../harness/client";
import { openCpuMeter } from "./cpu";
import { randomThrow } from "./movers";
import { heading, report, timed } from "./report";
import { type Rig, withRig } from "./rig";

/** A brisk pupil's pace. */
const THINKING_MS = 3500;
const PLAYING_MS = 45_000;

type Cost = Record<"CPU ms" | "rows" | "pushed KB" | "requests", number>;

/** A browser, as the server sees it: pages, a socket on each, and forms. */
class Phone {
  readonly client: Client;
  bytes = 0;
  requests = 0;
  latest = "";
  private socket: WebSocket | undefined;
  private onPush = (): void => {};

  constructor(origin: string) {
    this.client = new Client(origin);
  }

  async visit(path: string): Promise<void> {
    this.close();
    this.requests += 2;
    await this.client.expect(path);
    this.latest = "";
    const socket = new WebSocket(`${this.client.origin}${path}/live`, { headers: { Cookie: this.client.cookie } });
    this.socket = socket.on("error", () => {});
    socket.on("message", (data: Buffer) => {
      if (socket !== this.socket) return;
      this.bytes += data.length;
      this.latest = String(data);
      this.onPush();
    });
  }

  async post(path: string, body = ""): Promise<void> {
    this.requests++;
    await this.client.send(path, body, AS_HTMX);
  }

  async sees(pattern: RegExp): Promise<RegExpExecArray> {
    for (;;) {
      const found = pattern.exec(this.latest);
      if (found) return found;
      await new Promise<void>((resolve) => {
        this.onPush = resolve;
      });
    }
  }

  close(): void {
    this.socket?.close();
  }
}

const ARENAS = [
  { size: 30, number: 1 },
  { size: 300, number: 1 },
  { size: 30, number: 30 },
];

export async function measureTournament(): Promise<void> {
  heading("An arena of best-of-three games with a projector: the cost of a game, against a first arena of 30");
  const costs: Cost[] = [];
  for (const { size, number } of ARENAS)
    await withRig(async (rig) => {
      costs.push(await playArena(rig, size, number));
    });
  const [first, large, thirtieth] = costs;
  for (const [name, cost] of Object.entries({ "300 players": large, "the thirtieth": thirtieth }))
    for (const measure of Object.keys(first) as (keyof Cost)[]) {
      const detail = `${cost[measure].toFixed(1)} against ${first[measure].toFixed(1)}`;
      report(`${name}, ${measure}`, cost[measure] / first[measure], "x", detail);
    }
}

/** Takes the class through contests that everyone hands in to, and gives the path of its arena with this number. */
async function goOnTo(number: number, first: string, host: Client, phones: Phone[]): Promise<string> {
  let path = first;
  for (let next = 2; next <= number; next++) {
    await host.expect(`${path}/finish`, "");
    const { code } = await host.json<{ code: string }>(`${path}/again`, `mode=${next < number ? "programs" : "arena"}`);
    path = `/tournaments/${code}`;
    if (next < number) for (const { client } of phones) await client.expect(`${path}/program`, `source=${next}`);
  }
  return path;
}

async function playArena({ metered }: Rig, size: number, number: number): Promise<Cost> {
  const projector = new Phone(metered);
  const { code } = await projector.client.json<{ code: string }>("/tournaments", "game=rps&clock=120");
  const first = `/tournaments/${code}`;
  const phones = range(size).map(() => new Phone(metered));
  for (const [index, { client }] of phones.entries()) await client.expect(`${first}/join`, `name=Pupil+${index}`);
  const path = await goOnTo(number, first, projector.client, phones);
  for (const phone of phones) await phone.visit(path);
  await projector.visit(path);
  const everyone = [projector, ...phones];
  for (const phone of everyone) Object.assign(phone, { bytes: 0, requests: 0 });
  const rowsAt = (object: string): Promise<number> => projector.client.json(`/rows${object}`);
  const rowsBefore = await rowsAt(first);

  const roomRows = new Map<string, number>();
  const delays: Promise<number>[] = [];
  async function play(phone: Phone, index: number): Promise<void> {
    for (;;) {
      const [, id] = await phone.sees(/href="\/rooms\/(\w+)" data-follow|data-phase="over"/);
      if (!id) return;
      await phone.visit(`/rooms/${id}`);
      if (await playGame(phone, `/rooms/${id}`)) {
        const gone = new RegExp(`^(?![^]*${id})`);
        if (index % (size / 30) === 0) delays.push(timed(() => until(() => gone.test(projector.latest))));
      }
      await sleep(THINKING_MS);
      roomRows.set(id, roomRows.get(id) ?? (await rowsAt(`/rooms/${id}`)));
      await phone.post(`${path}/ready`, `after=${id}`);
      await phone.visit(path);
    }
  }
  const cpu = await (openCpuMeter() ?? timed)(async () => {
    await projector.post(`${path}/start`);
    await Promise.all([...phones.map(play), sleep(PLAYING_MS).then(() => projector.post(`${path}/finish`))]);
  });
  report(
    `${size} players: a result until the projector has it`,
    Math.max(...(await Promise.all(delays))),
    " ms",
    `the slowest of ${delays.length}`,
  );
  const rows = sum([...roomRows.values()]) + (await rowsAt(first)) - rowsBefore;
  for (const phone of everyone) phone.close();
  const games = roomRows.size;
  return {
    "CPU ms": cpu / games,
    rows: rows / games,
    "pushed KB": sum(everyone.map(({ bytes }) => bytes)) / 1000 / games,
    requests: sum(everyone.map(({ requests }) => requests)) / games,
  };
}

/** Whether this phone won. */
async function playGame(phone: Phone, room: string): Promise<boolean> {
  for (let turn = 0; ; turn++) {
    const [, status] = await phone.sees(new RegExp(`data-status="(\\w+)" data-turn="${turn}"`));
    if (status === "over") return phone.latest.includes("ending win");
    await sleep(2 * THINKING_MS * Math.random());
    await phone.post(`${room}/move`, `move=${randomThrow()}`);
  }
}

async function until(condition: () => boolean): Promise<void> {
  while (!condition()) await sleep(25);
}
