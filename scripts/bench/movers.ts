import { pick, seededRandom } from "../../src/engine/random";
import { AS_HTMX, Client, type HttpResponse } from "../harness/client";
import { timed } from "./report";

/** Makes one request each time it is called. */
export type Mover = () => Promise<HttpResponse>;

const random = seededRandom("bench");

export function randomThrow(): string {
  return pick(["rock", "paper", "scissors"], random);
}

/** When a game ends, the next request is "play again", which is counted as a move. */
function moverIn(client: Client, room: string): Mover {
  let fragment = "";
  return async () => {
    fragment ||= (await client.expect(room, undefined, AS_HTMX)).text;
    const turn = /name="turn" value="(\d+)"/.exec(fragment)?.[1];
    const freeCells =
      fragment.match(/\d+(?=" aria-label="[^"]*" data-sends)/g) ??
      fragment.match(/\d+(?=" class="cell(?: in-line)?")/g);
    const action = fragment.includes('data-status="over"') ? "again" : "move";
    const reply = await client.expect(
      `${room}/${action}`,
      `turn=${turn}&move=${freeCells ? pick(freeCells, random) : randomThrow()}`,
      AS_HTMX,
    );
    fragment = reply.text;
    return reply;
  };
}

export async function makeMover(origin: string, settings: string): Promise<Mover> {
  const client = new Client(origin);
  const room = await client.open(settings);
  if (!settings.includes("friend")) return moverIn(client, room);
  const friends = [client, new Client(origin)];
  await friends[1].expect(`${room}/join`, "name=Ana");
  let throws = 0;
  return () => friends[throws++ % 2].expect(`${room}/move`, `move=${randomThrow()}`, AS_HTMX);
}

export function floorMover(origin: string, room: number, size: number): Mover {
  const client = new Client(origin);
  return () => client.expect(`/${room}/${size}`, "turn=1&move=rock", AS_HTMX);
}

/** The time of each of `count` moves, one after another. */
export async function latencies(mover: Mover, count: number): Promise<number[]> {
  const samples: number[] = [];
  while (samples.length < count) samples.push((await mover()).milliseconds);
  return samples;
}

/** Moves a second, with every room playing at once. */
export async function throughput(movers: Mover[], movesEach: number): Promise<number> {
  const elapsed = await timed(() => Promise.all(movers.map((mover) => latencies(mover, movesEach))));
  return (1000 * movers.length * movesEach) / elapsed;
}
