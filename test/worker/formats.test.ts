import { expect, test } from "vitest";
import { GAME_IDS, OPPONENTS } from "../../src/engine/settings";
import { FORMAT } from "../../src/room/store";
import { inStorage } from "./inside";
import { Visitor } from "./visitor";

// A fixture is a room's row and its host's cookies, as a release wrote them. Fixtures are never edited or removed.
const FIXTURES = import.meta.glob("../fixtures/*/*.json", { eager: true, import: "default" });

const TYPED_ARRAYS = { Float32Array, Int8Array };

const pack = (_key, value) =>
  ArrayBuffer.isView(value)
    ? { type: value.constructor.name, base64: btoa(String.fromCharCode(...new Uint8Array(value.buffer))) }
    : value;

const unpack = (_key, value) =>
  value?.base64
    ? new TYPED_ARRAYS[value.type](Uint8Array.from(atob(value.base64), (byte) => byte.charCodeAt(0)).buffer)
    : value;

test.each(Object.entries(FIXTURES))(
  "%s opens with its cookies, and plays on",
  async (_path, { stored, cookies, json, nextMove }) => {
    const room = `/rooms/${stored.id}`;
    await inStorage(room, ({ kv }) => kv.put("room", JSON.parse(JSON.stringify(stored), unpack)));
    const host = new Visitor();
    host.cookies = new Map(Object.entries(cookies));

    expect(await host.json(room)).toMatchObject(json);
    expect(await host.json("/lobby")).toMatchObject({ name: "Zoë", lang: "fr", rooms: [{ id: stored.id }] });
    expect(await host.html("/lobby")).toContain(`value="${json.opponent}" checked`);
    expect(await host.html(room)).toContain("Bienvenue Zoë");
    const next = await host.play(room, nextMove);
    expect(next.revision).toBe(json.revision + 1);
    expect(next.turn).toBeGreaterThan(json.turn);
  },
);

const VARIANTS = { "rps-random": "well", "rps-friend": "spock", "tictactoe-expert": "cube" };

/** Plays a little, leaving the host to move and any friend's throw hidden. */
async function recordFixture(game, opponent) {
  const [host, guest] = [new Visitor(), new Visitor()];
  await host.json("/preferences", { name: "Zoë", lang: "fr" });
  const room = await host.open({
    game,
    opponent,
    variant: VARIANTS[`${game}-${opponent}`] ?? "",
    best_of: opponent === "casual" ? 15 : "",
  });
  await guest.json(`${room}/join`, { name: "Ana" });
  const moveIn = ({ board }) =>
    board
      ? board
          .indexOf(".")
          .toString(board.length === 9 ? 3 : 4)
          .padStart(board.length === 9 ? 2 : 3, "0")
      : "rock";

  if (game === "tictactoe")
    for (const action of ["resign", "again"])
      for (const player of [host, guest]) await player.json(`${room}/${action}`, {});
  for (const player of game === "rps" ? [host, guest, host, guest, guest] : [guest, host, guest])
    await player.play(room, moveIn(await host.json(room)));

  const json = await host.json(room);
  const stored = await inStorage(room, ({ kv }) => kv.get("room"));
  // Wording may change between releases.
  delete json.lastThinking?.reason;
  return JSON.stringify({ cookies: Object.fromEntries(host.cookies), json, nextMove: moveIn(json), stored }, pack, 2);
}

// A new format, game or opponent records its own fixtures on the next run. In CI, a missing one fails instead.
for (const game of GAME_IDS) {
  for (const opponent of OPPONENTS[game]) {
    const path = `../fixtures/format-${FORMAT}/${game}-${opponent}.json`;
    if (!(path in FIXTURES))
      test(`records ${path}`, async () => expect(await recordFixture(game, opponent)).toMatchFileSnapshot(path));
  }
}
