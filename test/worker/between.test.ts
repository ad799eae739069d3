import { expect, test } from "vitest";
import { skip } from "./inside";
import { friendRoom, soloRoom, textOf, Visitor } from "./visitor";

// What a room says when its game, its players or their names have changed.

async function replaceGuest(host, room) {
  skip(131_000);
  expect((await host.json(`${room}/free-seat`, {})).refusal).toBeUndefined();
  const newcomer = new Visitor();
  await newcomer.json(`${room}/join`, { name: "Bo" });
  return newcomer;
}

test("friends who win one game each, of different games, have played two and won half", async () => {
  const { host, guest, room } = await friendRoom({ game: "tictactoe" });
  await guest.json(`${room}/resign`, {});
  for (const player of [host, guest]) await player.json(`${room}/again`, { game: "rps", rounds: 1 });
  await host.play(room, "rock");
  await guest.play(room, "paper");
  expect(await host.json(`${room}/stop`, {})).toMatchObject({ tally: { played: 1 } });
  for (const player of [host, guest]) {
    const page = await player.html(room);
    expect(textOf(page, "counters")).toContain("2 games played");
    expect(textOf(page, "farewell")).toMatch(/of all games won50%/);
  }
});

test("a hidden throw goes with its player, who is told that the seat was freed", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  for (const player of [host, guest, guest]) await player.play(room, "rock");
  const newcomer = await replaceGuest(host, room);
  expect(await guest.html(room)).toContain("The host freed your seat");
  expect(await newcomer.json(room)).toMatchObject({ thrown: null, ready: [false, false] });
  await newcomer.play(room, "paper");
  expect((await host.play(room, "rock")).last.moves).toEqual(["rock", "paper"]);
});

test.each(["stop", "resign"])("after %s, a newcomer gets a new game", async (action) => {
  const { host, guest, room } = await friendRoom({ game: "tictactoe" });
  await host.play(room, "11");
  await guest.json(`${room}/${action}`, {});
  expect(await (await replaceGuest(host, room)).json(room)).toMatchObject({ status: "playing", moves: [] });
});

test("a seat link that has been used says so", async () => {
  const { guest, room } = await friendRoom({ game: "rps" });
  const { token } = await guest.json(room);
  const [laptop, link] = [new Visitor(), `${room}/claim?token=${token}`];
  await laptop.json(`${room}/claim`, { token });
  expect(await laptop.html(link)).toContain("your seat is already here");
  const page = await guest.html(link);
  expect(page).toContain("That link has been used");
  expect(page).not.toContain("Move my seat here");
});

test("two at one screen are both named, and both thanked", async () => {
  const { player, room } = await soloRoom({ game: "tictactoe", opponent: "local" });
  await player.json("/preferences", { name: "Ada", second: "Bo", back: room });
  await player.json(`${room}/stop`, {});
  expect(await player.html(room)).toMatch(/Goodbye \W?Ada\W? and \W?Bo\W?, thanks/);
});

test("a name that was changed in another tab is the one that a push carries", async () => {
  const { host, guest, room } = await friendRoom({ game: "tictactoe" });
  const listener = await guest.listen(room);
  await guest.json("/preferences", { name: "Anaïs" });
  await guest.html(room);
  await host.play(room, "11");
  expect(textOf(await listener.sees(/Your turn \(O/), "heading")).toContain("Anaïs");
});

test.each([
  [{ game: "rps", best_of: 9 }, "rock", 1, "The rounds that you have played still count"],
  [{ game: "tictactoe" }, "11", 0, "is thrown away, and does not count"],
])("stopping in the middle of %j says what will count", async (settings, move, played, words) => {
  const { player, room } = await soloRoom(settings);
  await player.play(room, move);
  expect(await player.html(room)).toContain(words);
  expect((await player.json(`${room}/stop`, {})).tally.played).toBe(played);
});

test("a Stop from a page that is behind says to try again, unless the room has already stopped", async () => {
  const { player, room } = await soloRoom({ game: "rps" });
  await player.play(room, "rock");
  expect(await player.html(`${room}/stop`, { turn: 0 })).toMatch(/nothing was done.*try again/);
  await player.json(`${room}/stop`, { turn: 1 });
  expect(await player.json(`${room}/stop`, { turn: 0 })).toMatchObject({ status: "stopped" });
});
