import { runInDurableObject } from "cloudflare:test";
import { expect, test, vi } from "vitest";
import { skip, stubOf } from "./inside";
import { AS_JSON, friendRoom, ORIGIN, soloRoom, textOf, Visitor } from "./visitor";

const upgrade = (visitor, room, origin = ORIGIN) =>
  visitor.fetch(`${room}/live`, { headers: { ...AS_JSON, Upgrade: "websocket", Origin: origin } });

test("joins and moves are pushed to each viewer, for their seat and in their language", async () => {
  const { player: host, room } = await soloRoom({ game: "tictactoe", opponent: "friend" });
  const guest = new Visitor({ headers: { "Accept-Language": "fr" } });
  await guest.html(room);
  const [hostSocket, guestSocket, watcher] = [
    await host.listen(room),
    await guest.listen(room),
    await new Visitor().listen(room),
  ];

  await guest.json(`${room}/join`, { name: "Ana" });
  expect(await hostSocket.sees(/Ana has joined/)).toMatch(/^<title>Your turn/);
  await host.play(room, "11");
  expect(await hostSocket.sees(/You played centre/)).toMatch(/^<title>You played centre/);
  expect(await guestSocket.sees(/Jon a joué au centre/)).toMatch(/^<title>À vous de jouer/);
  expect(textOf(await watcher.sees(/Jon played centre/), "status")).toBe("Jon played centre. Ana to play O.");
  expect(watcher.pushes.at(-1)).not.toContain('id="resign"');
});

test("a socket that comes back gets the current board, in the same seat", async () => {
  const { host, guest, room } = await friendRoom({ game: "tictactoe" });
  (await guest.listen(room)).socket.close(1000);
  await host.play(room, "02");
  expect(textOf((await guest.listen(room)).pushes[0], "status")).toBe("Jon played top right. Your turn (O).");
});

test("each side sees whether the other is connected, in any tab, and a close is answered", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  skip(131_000);
  const hostSocket = await host.listen(room);
  expect(textOf(hostSocket.pushes[0], "presence-1")).toBe("away");
  const tabs = [await guest.listen(room), await guest.listen(room)];
  await hostSocket.sees(/online/);
  tabs[0].socket.close(1000);
  await vi.waitUntil(() => tabs[0].closeCode);
  expect((await host.json(room)).connected).toEqual([true, true]);
  tabs[1].socket.close(1000);
  expect(await hostSocket.sees(/Ana is away/)).toContain('class="presence">away');
});

test("a socket that has long been silent counts as gone", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  await guest.listen(room);
  await runInDurableObject(stubOf(room), (_room, state) => {
    const [socket] = state.getWebSockets();
    socket.serializeAttachment({ ...socket.deserializeAttachment(), openedAt: Date.now() - 200_000 });
  });
  expect((await host.json(room)).connected).toEqual([false, false]);
});

test("a seat that has moved is no longer pushed to its old browser", async () => {
  const { guest, room } = await friendRoom({ game: "rps" });
  const oldSocket = await guest.listen(room);
  const laptop = new Visitor();
  const { token } = await laptop.json(`${room}/claim`, { token: (await guest.json(room)).token });
  await laptop.play(room, "rock");
  expect(await oldSocket.sees(/Waiting for Jon/)).not.toMatch(/icon rock/);
  expect(oldSocket.pushes.join()).not.toContain(token);
});

test("a name changed in the room reaches the friend", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  const hostSocket = await host.listen(room);
  await guest.send("/preferences", { name: "Anaïs", back: room });
  expect(await hostSocket.sees(/Anaïs/)).toContain("<b>Anaïs</b>");
});

test("an upgrade is refused from another site, and for a room that does not exist", async () => {
  const { host, room } = await friendRoom({ game: "rps" });
  expect((await upgrade(host, room, "https://elsewhere.test")).status).toBe(403);
  expect((await upgrade(host, `/rooms/${"0".repeat(32)}`)).status).toBe(404);
  expect((await host.json(`${room}/live`)).refusal).toBe("426 upgrade_required");
});

test("only the heartbeat is answered, and by the runtime, so that an idle room can hibernate", async () => {
  const { host, room } = await friendRoom({ game: "rps" });
  const listener = await host.listen(room);
  for (const message of ['{"move":"rock"}', new Uint8Array(9), "ping"]) listener.socket.send(message);
  await listener.sees(/^pong$/);
  expect(listener.pushes).toHaveLength(2);
  expect((await host.json(room)).ready).toEqual([false, false]);
  await runInDurableObject(stubOf(room), async (_room, state) => {
    expect(state.getWebSocketAutoResponseTimestamp(state.getWebSockets()[0])).toBeInstanceOf(Date);
    expect(await state.storage.getAlarm()).toBeGreaterThan(Date.now() + 89 * 86_400_000);
  });
});

test("the 201st spectator is refused, but a player still gets in", async () => {
  const { host, room } = await friendRoom({ game: "rps" });
  const spectators = [];
  while (spectators.length < 200) spectators.push(await new Visitor().listen(room));

  const refused = await upgrade(new Visitor(), room);
  expect([refused.status, (await refused.json()).error.code]).toEqual([409, "room_full"]);
  expect(await new Visitor().html(room)).toMatch(/^(?!.*data-socket).*all the live viewers/s);

  await host.listen(room);
  await vi.waitUntil(() => spectators.some(({ closeCode }) => closeCode));
  expect(spectators.map(({ closeCode }) => closeCode).filter(Boolean)).toEqual([4000]);
});

test("one player's many tabs cannot lock the other out", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  await runInDurableObject(stubOf(room), (instance) => void Object.assign(instance, { maxSockets: 10 }));
  for (let tab = 0; tab < 10; tab++) await host.listen(room);
  await guest.listen(room);
  expect((await host.json(room)).connected).toEqual([true, true]);
});

test("the mover is answered with their move, even if the alarm fires before the answer leaves", async () => {
  const { host, guest, room } = await friendRoom({ game: "tictactoe" });
  await guest.listen(room);
  await runInDurableObject(stubOf(room), (instance, { storage }) => {
    vi.spyOn(storage, "getAlarm").mockImplementationOnce(() => instance.alarm());
  });
  expect((await host.play(room, "11")).turn).toBe(1);
});

test("a friend whose socket has died without closing is away within three minutes", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  const [hostSocket] = [await host.listen(room), await guest.listen(room)];
  await hostSocket.sees(/data-present="true,true"/);
  const before = hostSocket.pushes.length;
  hostSocket.socket.send("present true,true");
  hostSocket.socket.send("ping");
  await hostSocket.sees(/^pong$/);
  expect(hostSocket.pushes).toHaveLength(before + 1);

  // The page checks every 40 s, so it learns of this within 171 s.
  skip(131_000);
  hostSocket.socket.send("present true,true");
  expect(await hostSocket.sees(/Ana is away/)).toContain('id="free-seat"');
});
