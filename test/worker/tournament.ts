import { runDurableObjectAlarm } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { vi } from "vitest";
import { inStorage, skip, stubOf } from "./inside";
import { Visitor } from "./visitor";

export async function gather(fields, names = ["Ada", "Bo"]) {
  const host = new Visitor();
  const { code } = await host.json("/tournaments", { game: "rps", ...fields });
  const path = `/tournaments/${code}`;
  const players = names.map(() => new Visitor());
  for (const [index, name] of names.entries()) await players[index].json(`${path}/join`, { name });
  return { host, code, path, players, stub: env.TOURNAMENTS.getByName(code) };
}

/** With the first game's players by seat. */
export async function begin(fields, names) {
  const hall = await gather(fields, names);
  const [game] = (await hall.host.json(`${hall.path}/start`, {})).games;
  return { ...hall, game, room: `/rooms/${game.room}`, seats: game.players.map((id) => hall.players[id - 1]) };
}

export async function throwBoth({ seats, room }, moves, times) {
  for (let round = 0; round < times; round++) for (const seat of [0, 1]) await seats[seat].play(room, moves[seat]);
  await reported(room);
}

export async function runOutTheClock(room) {
  skip((await inStorage(room, ({ kv }) => kv.get("room").state.tournament.deadline)) - Date.now());
  await runDurableObjectAlarm(stubOf(room));
  await reported(room);
}

/** Waits until the tournament has the room's result, which the last move's answer does not wait for. */
export const reported = (room) =>
  vi.waitUntil(() => inStorage(room, ({ kv }) => kv.get("room").outbox.length === 0), { interval: 5, timeout: 5000 });

export async function goOn(host, path, fields = {}) {
  await host.json(`${path}/finish`, {});
  return `/tournaments/${(await host.json(`${path}/again`, fields)).code}`;
}
