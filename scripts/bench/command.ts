import { WebSocket } from "ws";
import { range } from "../../src/engine/numbers";
import { AS_HTMX, Client } from "../harness/client";
import { LocalServer } from "../harness/launch";
import type { Mover } from "./movers";
import { randomThrow, throughput } from "./movers";
import { compare, heading, report } from "./report";
import type { Rig } from "./rig";

const ROOMS = 32;

/** Two friends who throw by turns, each with a live socket. */
async function liveFriends(origin: string, sockets: WebSocket[]): Promise<Mover> {
  const friends = [new Client(origin), new Client(origin)];
  const room = await friends[0].open("game=rps&opponent=friend");
  await friends[1].expect(`${room}/join`, "name=Ana");
  for (const { cookie } of friends)
    sockets.push(new WebSocket(`${origin}${room}/live`, { headers: { Cookie: cookie } }));
  let throws = 0;
  return () => friends[throws++ % 2].expect(`${room}/move`, `move=${randomThrow()}`, AS_HTMX);
}

export async function measureCommand(rig: Rig): Promise<void> {
  heading(`The command against the bare runtime: moves/s over ${ROOMS} friends' games, with both sockets live`);
  const server = new LocalServer();
  await server.start();
  const sockets: WebSocket[] = [];
  const gamesOn = (origin: string): Promise<Mover[]> =>
    Promise.all(range(ROOMS).map(() => liveFriends(origin, sockets)));
  const [command, bare] = [await gamesOn(server.url), await gamesOn(rig.recess)];
  for (const movers of [command, bare]) await throughput(movers, 150);
  const { ratio, detail } = await compare(
    () => throughput(command, 20),
    () => throughput(bare, 20),
  );
  // A reset connection would have thrown.
  report("moves/s", ratio, "x", { atLeast: 0.75 }, `${detail}; none reset`);
  for (const socket of sockets) socket.close();
  await server.dispose();
}
