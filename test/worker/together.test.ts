import { runDurableObjectAlarm, runInDurableObject } from "cloudflare:test";
import { describe, expect, test, vi } from "vitest";
import { inStorage, skip, stubOf } from "./inside";
import { friendRoom, soloRoom, statusOf, textOf, Visitor } from "./visitor";

async function finishedGame() {
  const friends = await friendRoom({ game: "tictactoe" });
  await friends.guest.json(`${friends.room}/resign`, {});
  return friends;
}

const SPOCK = { game: "rps", variant: "spock", best_of: 3 };

describe("another game in the same room", () => {
  test("starts when both have asked for it, with the series kept and the tally afresh", async () => {
    const { host, guest, room } = await finishedGame();
    const { offer, status } = await host.json(`${room}/again`, SPOCK);
    expect([offer, status]).toEqual([{ by: 0, game: "rps", variant: "spock", bestOf: 3, rounds: null }, "over"]);
    expect(statusOf(await guest.html(room))).toContain("Jon offers Rock Paper Scissors (Lizard, Spock · Best of 3).");
    expect(await guest.json(`${room}/again`, SPOCK)).toMatchObject({
      ...{ game: "rps", variant: "spock", status: "playing", offer: null, you: 1 },
      series: { wins: [1, 0], ties: 0 },
      tally: { played: 0 },
    });
  });

  test("two different offers at once start nothing, and each sees the other's", async () => {
    const { host, guest, room } = await finishedGame();
    await Promise.all([
      host.json(`${room}/again`, SPOCK),
      guest.json(`${room}/again`, { game: "tictactoe", variant: "cube" }),
    ]);
    expect(await host.json(room)).toMatchObject({ status: "over", offer: { by: 1, variant: "cube" } });
    expect(await guest.json(room)).toMatchObject({ status: "over", offer: { by: 0, variant: "spock" } });
  });

  test("is not started by asking for a plain rematch, and a bad offer is refused", async () => {
    const { host, guest, room } = await finishedGame();
    await host.json(`${room}/again`, SPOCK);
    expect((await guest.json(`${room}/again`, {})).status).toBe("over");
    expect((await guest.json(`${room}/again`, { ...SPOCK, rounds: 5 })).refusal).toBe("422 invalid_field");
  });
});

describe("a link", () => {
  test.each([".", ")", ",", "!", "。", " ", "\u200b", "/"])("followed by %j opens the room", async (tail) => {
    const { room } = await soloRoom({ game: "rps" });
    expect((await new Visitor().json(room + encodeURI(tail))).id).toBe(room.slice(7));
  });

  test("opens in capitals, and says when it is cut short", async () => {
    const { player, room } = await soloRoom({ game: "rps" });
    expect((await player.json(room.toUpperCase())).you).toBe(0);
    expect((await player.json(room.slice(0, -5))).message).toContain("cut short");
  });
});

describe("an invitation", () => {
  test("says what the game is, and asks a nameless host who is inviting", async () => {
    const { player, room } = await soloRoom({ game: "rps", opponent: "friend", best_of: 5 });
    expect(await player.html(room)).toContain("Who is inviting?");
    await player.send("/preferences", { name: "Zoë", back: room });
    expect(await player.html(room)).not.toContain("Who is inviting?");
    expect(textOf(await new Visitor().html(room), "heading")).toBe(
      "Zoë invites you to play Rock Paper Scissors (Best of 5)",
    );
  });

  test("can be cancelled, and a late friend is told", async () => {
    const { player, room } = await soloRoom({ game: "rps", opponent: "friend" });
    await player.json(`${room}/stop`, {});
    const late = new Visitor();
    expect(statusOf(await late.html(room))).toBe("A friend cancelled the invitation.");
    expect((await late.json(`${room}/join`, {})).refusal).toBe("409 not_playing");
  });
});

describe("the guest's seat", () => {
  test("can be freed by the host before the first move, or while the guest is away", async () => {
    const { host, guest, room } = await friendRoom({ game: "tictactoe" });
    expect((await guest.json(`${room}/free-seat`, {})).refusal).toBe("409 seat_in_use");
    expect((await host.json(`${room}/free-seat`, {})).status).toBe("waiting");
    await guest.json(`${room}/join`, {});
    await host.play(room, "11");
    expect((await host.json(`${room}/free-seat`, {})).refusal).toBe("409 seat_in_use");
    skip(131_000);
    await host.json(`${room}/free-seat`, {});
    expect((await guest.json(room)).you).toBeNull();
  });

  test.each([
    ["someone new", {}, 0],
    ["the same browser", {}, 1],
    ["a friend on another device", { keep: 1 }, 1],
  ])("once freed, and taken by %s, has its score: %j, %i", async (who, fields, wins) => {
    const { host, guest, room } = await friendRoom({ game: "rps" });
    await Promise.all([host.play(room, "rock"), guest.play(room, "paper")]);
    skip(131_000);
    await host.json(`${room}/free-seat`, fields);
    const next = who === "the same browser" ? guest : new Visitor();
    expect((await next.json(`${room}/join`, {})).tally).toMatchObject({ played: wins, wins: [0, wins] });
    if (wins === 0) expect(statusOf(await next.html(room))).not.toContain("You chose");
  });

  /** Ana leads 1-0, and has gone. */
  async function freedWithScoreKept() {
    const { host, guest, room } = await friendRoom({ game: "rps" });
    await Promise.all([host.play(room, "rock"), guest.play(room, "paper")]);
    skip(131_000);
    await host.json(`${room}/free-seat`, { keep: 1 });
    return { host, room };
  }

  test("goes back to the same friend under their name, if they type none", async () => {
    const { room } = await freedWithScoreKept();
    const laptop = new Visitor();
    await laptop.json(`${room}/join`, { name: "" });
    expect(await laptop.json(room)).toMatchObject({ players: [{}, { name: "Ana" }], tally: { wins: [0, 1] } });
  });

  test("gives a stranger neither the score nor the name, after a cancelled invitation", async () => {
    const { host, room } = await freedWithScoreKept();
    for (const action of ["stop", "again"]) await host.json(`${room}/${action}`, {});
    expect(await new Visitor().json(`${room}/join`, {})).toMatchObject({
      players: [{}, { name: "Player Two" }],
      tally: { played: 0 },
    });
  });

  test("can be freed before a newcomer's first move", async () => {
    const { host, guest, room } = await friendRoom({ game: "tictactoe" });
    await host.play(room, "11");
    await guest.json(`${room}/stop`, {});
    skip(131_000);
    await host.json(`${room}/free-seat`, {});
    await new Visitor().json(`${room}/join`, { name: "Bo" });
    const page = await host.html(room);
    expect(statusOf(page)).toContain("Bo has joined.");
    expect(page).toContain('id="free-seat"');
    expect((await host.json(`${room}/free-seat`, {})).status).toBe("waiting");
  });

  test("moves once under a double tap, keeps its name, and the old browser is told", async () => {
    const { guest, room } = await friendRoom({ game: "rps" });
    const { token } = await guest.json(room);
    const laptop = new Visitor();
    await laptop.json("/preferences", { name: "Mum" });
    const first = await laptop.json(`${room}/claim`, { token });
    expect(await laptop.json(`${room}/claim`, { token })).toEqual(first);
    expect((await laptop.play(room, "rock")).players[1].name).toBe("Ana");
    const old = await guest.html(room);
    expect(statusOf(old)).toContain("Your seat has moved");
    expect(old).not.toContain("claim-link");
  });
});

test("two people with one name are told apart", async () => {
  const { player: host, room } = await soloRoom({ game: "rps", opponent: "friend" });
  const guest = new Visitor();
  await guest.json(`${room}/join`, { name: "jon" });
  await Promise.all([host.play(room, "rock"), guest.play(room, "paper")]);
  expect(statusOf(await new Visitor().html(room))).toMatch(
    /Jon \(1\) chose rock\. jon \(2\) chose paper\..*jon \(2\) wins!/,
  );
});

test("everyone is told who stopped, and a spectator has their own words and a way on", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  await Promise.all([host.play(room, "rock"), guest.play(room, "paper")]);
  expect(await new Visitor().html(room)).toContain('aria-label="Jon’s last rounds: lost"');
  expect((await guest.json(`${room}/stop`, {})).stoppedBy).toBe(1);
  expect(statusOf(await host.html(room))).toContain("Ana stopped.");
  expect(await new Visitor().html(room)).toMatch(/Ana stopped.*id="to-lobby"/s);
});

test("Stop from a page that shows an earlier game is refused, but a friend's move does not hold it up", async () => {
  const { host, guest, room } = await friendRoom({ game: "tictactoe" });
  const { turn: earlier } = await host.json(room);
  const { turn } = await host.play(room, "11");
  expect((await host.json(`${room}/stop`, { turn: earlier })).refusal).toBe("409 stale_turn");
  await guest.play(room, "00");
  expect((await host.json(`${room}/stop`, { turn })).status).toBe("stopped");
});

describe("in a deploy", () => {
  test("a call from another release is turned down, and writes nothing", async () => {
    const { player, room } = await soloRoom({ game: "rps" });
    const call = { protocol: 1, visitor: { id: player.cookies.get("recess_visitor") }, lang: "en" };
    const answer = await stubOf(room).perform(call, { type: "move", fields: { move: "rock" } });
    expect(answer).toMatchObject({ view: null, refusal: { refused: "unavailable" } });
    expect((await player.json(room)).revision).toBe(0);
  });

  test("an object without the method gets the friendly 503", async () => {
    const bindings = { ROOMS: { getByName: () => ({}) } };
    vi.spyOn(console, "error").mockImplementationOnce(() => {});
    expect((await new Visitor({ bindings }).play(`/rooms/${"a".repeat(32)}`, "rock")).refusal).toBe("503 unavailable");
  });
});

test("an expiry alarm that fails is set again", async () => {
  const { player, room } = await soloRoom({ game: "rps" });
  skip(91 * 86_400_000);
  vi.spyOn(console, "error").mockImplementationOnce(() => {});
  await runInDurableObject(stubOf(room), (_room, { storage }) => {
    vi.spyOn(storage, "deleteAll").mockRejectedValueOnce(new Error("internal error"));
  });
  await runDurableObjectAlarm(stubOf(room));
  expect(await inStorage(room, (storage) => storage.getAlarm())).toBe(Date.now() + 60_000);
  await runDurableObjectAlarm(stubOf(room));
  expect((await player.json(room)).refusal).toBe("404 no_such_room");
});
