import { describe, expect, test } from "vitest";
import { inStorage } from "./inside";
import { friendRoom, ORIGIN, soloRoom, starsOf, statusOf, textOf, Visitor } from "./visitor";

/** Plays a round with the given result, by looking at the computer's hidden throw. */
async function throwTo(result, player, room) {
  const hidden = await inStorage(room, ({ kv }) => kv.get("room").state.state.hidden[1].weapon);
  return player.play(room, String(((hidden + { tie: 0, win: 1, lose: 2 }[result]) % 3) + 1));
}

async function playChallenge(player, results, fields) {
  const room = await player.open({ game: "rps", opponent: "expert", rounds: 20, ...fields });
  for (let round = 0; round < 20; round++) await throwTo(results[round] ?? "tie", player, room);
  return room;
}

describe("a match of fixed length", () => {
  test("counts ties, and can be drawn", async () => {
    const { player, room } = await soloRoom({ game: "rps", rounds: 3 });
    for (const result of ["win", "lose", "tie"]) await throwTo(result, player, room);
    expect(await player.json(room)).toMatchObject({
      status: "over",
      match: { bestOf: null, rounds: 3, wins: [1, 1], winner: "tie" },
      series: { wins: [0, 0], ties: 1 },
    });
  });

  test.each([{ rounds: 0 }, { rounds: 101 }, { rounds: 5, best_of: 3 }])("%j is refused", async (fields) => {
    expect((await new Visitor().json("/rooms", { game: "rps", ...fields })).refusal).toBe("422 invalid_field");
  });
});

test("the challenge ends with text to share, and the lobby keeps the best score", async () => {
  const player = new Visitor();
  const room = await playChallenge(player, ["win", "lose", "win"]);
  expect(textOf(await player.html(room), "share-text").split("\n")).toEqual([
    expect.stringContaining(`: ${(await player.json(room)).habit.name}`),
    "Rock Paper Scissors: me 2, Expert 1",
    `🟩🟥🟩${"⬜".repeat(7)}`,
    "⬜".repeat(10),
    "Can you do better?",
    `${ORIGIN}/challenge?from=${room.slice(7)}`,
  ]);
  await playChallenge(player, ["lose"]);
  expect(await player.html("/lobby")).toMatch(/Your best: <span[^>]*>2–1/);
  expect(await new Visitor().html("/challenge")).toMatch(/name="rounds" value="20".*name="opponent" value="expert"/);
});

test("a shared result carries its room's name and score, and the friend's own result stands beside it", async () => {
  const [sender, friend] = [new Visitor(), new Visitor()];
  const from = (await playChallenge(sender, ["win", "lose", "win"])).slice(7);
  expect(await friend.html(`/challenge?from=${from}`)).toContain("A friend scored 2–1");
  await sender.json("/preferences", { name: "<Zoé>", back: `/rooms/${from}` });
  const page = await friend.html(`/challenge?from=${from}&score=20-0&name=Eve`);
  expect(page).toMatch(/og:title" content="\W?&lt;Zoé&gt;\W? scored 2–1 against the Expert. Can you do better\?/);
  expect(page).not.toMatch(/Jon|Eve/);

  const room = await playChallenge(friend, ["win", "win"], { from });
  expect(textOf(await friend.html(room), "dare")).toMatch(/You2–0.*Zoé.*2–1You did better/);
  const sentBack = await sender.html(`/challenge?from=${room.slice(7)}`);
  expect(sentBack).toContain("A friend scored 2–0");
  expect(textOf(sentBack, "dare")).toMatch(/A friend.*2–0.*Zoé.*2–1.*A friend.* did better/);

  const unfinished = await sender.open({ game: "rps", opponent: "expert", rounds: 20 });
  for (const id of [unfinished.slice(7), "nonsense"])
    expect(await friend.html(`/challenge?from=${id}`)).not.toContain("scored");
});

test("a link keeps its score after a rematch, which has a link of its own and counts from round 1", async () => {
  const player = new Visitor();
  const room = await playChallenge(player, ["win"]);
  const link = async () =>
    textOf(await player.html(room), "share-text")
      .split(ORIGIN)[1]
      .replace("&amp;", "&");
  const first = await link();
  await player.json(`${room}/again`, {});
  await throwTo("lose", player, room);
  expect(statusOf(await player.html(room))).toContain("Round 1.");
  for (let round = 1; round < 20; round++) await throwTo("tie", player, room);
  expect(await new Visitor().html(first)).toContain("scored 1–0");
  expect(await new Visitor().html(await link())).toContain("scored 0–1");
});

test("the challenge names a habit only on evidence, and the computer explains its throw", async () => {
  const { player, room } = await soloRoom({ game: "rps", opponent: "expert", rounds: 20 });
  await player.play(room, "rock");
  expect(await player.html(room)).not.toContain('id="verdict"');
  await player.play(room, ...Array(19).fill("rock"));
  const page = await player.html(room);
  expect(textOf(page, "habit")).toBe("You played rock 20 times out of 20. That’s a habit!");
  expect(statusOf(page)).toMatch(/Round 20. You chose rock. Computer chose paper.*wins the match/);
  expect(page.match(/\d–\d/g)).toHaveLength(1);
  expect((await player.json(room)).habit).toMatchObject({ name: "Team Rock", times: 20, outOf: 20, isClear: true });

  const casual = await player.open({ game: "rps", opponent: "casual" });
  await player.play(casual, ...Array(5).fill("rock"));
  expect(textOf(await player.html(casual), "remark")).toBe("After your rock you usually play rock, so I played paper.");
});

test("after a match's last round the computer names no habit, which could seem to contradict the verdict", async () => {
  const { player, room } = await soloRoom({ game: "rps", opponent: "casual", rounds: 20 });
  await player.play(room, ...Array(19).fill("rock"));
  expect(textOf(await player.html(room), "remark")).toContain("you usually play rock");
  await player.play(room, "rock");
  const { reason } = (await player.json(room)).lastThinking;
  expect([reason.includes("rock"), reason.includes("usually")]).toEqual([true, false]);
});

test("after three rounds the random computer offers the challenge", async () => {
  const { player, room } = await soloRoom({ game: "rps" });
  await player.play(room, "rock", "rock");
  expect(await player.html(room)).not.toContain("only luck");
  await player.play(room, "rock");
  expect(await player.html(room)).toMatch(/only luck.*name="rounds" value="20".*Try the Expert/);
});

test("with the well, the random computer does not say that it is only luck", async () => {
  const { player, room } = await soloRoom({ game: "rps", variant: "well" });
  await player.play(room, "rock", "rock", "rock");
  expect(textOf(await player.html(room), "remark")).toContain("Against me, paper and well win most.");
});

test("a rematch counts its own rounds, the result outlasts Stop, and the lobby says what the room was", async () => {
  const player = new Visitor();
  const room = await playChallenge(player, ["win", "lose", "win"]);
  await player.json(`${room}/stop`, {});
  expect(await player.html(room)).toContain("me 2, Expert 1");
  await player.json(`${room}/again`, {});
  await throwTo("lose", player, room);
  expect(textOf(await player.html(room), "counters")).toBe("20 rounds · 1 played · Matches 1–0");
  expect(await player.html("/lobby")).toMatch(/Challenge: Rock Paper Scissors.*0–1.*a game is waiting/);
});

test("beating a level offers the next, and the lobby remembers it", async () => {
  const { player, room } = await soloRoom({ game: "rps", best_of: 3 });
  for (const result of ["win", "win"]) await throwTo(result, player, room);
  expect(await player.html(room)).toMatch(/name="opponent" value="casual".*Next: Casual/);
  expect(await starsOf(player)).toEqual(["rps-random beaten"]);
});

test("a draw counts against the 3 x 3 expert", async () => {
  const { player, room } = await soloRoom({ game: "tictactoe", opponent: "expert" });
  for (let state = await player.json(`${room}?hint`); state.hint; state = await player.json(`${room}?hint`))
    await player.play(room, state.hint);
  expect(await starsOf(player)).toEqual(["tictactoe-expert held"]);
});

test("a drawn match holds no level, and one of another length is not the challenge", async () => {
  const { player, room } = await soloRoom({ game: "rps", opponent: "expert", rounds: 2 });
  for (const result of ["win", "lose"]) await throwTo(result, player, room);
  expect((await player.json(room)).match.winner).toBe("tie");
  expect(await starsOf(player)).toEqual([]);
  expect(await player.html("/lobby")).not.toContain("Your best");
});

test("the room played in last is listed first, with who it is against and the score", async () => {
  const { host, room } = await friendRoom({ game: "tictactoe" });
  for (let newer = 0; newer < 9; newer++) await host.open({ game: "rps" });
  await host.json(`${room}/resign`, {});
  await host.open({ game: "rps" });
  expect((await host.json("/lobby")).rooms[1].id).toBe(room.slice(7));
  expect(await host.html("/lobby")).toMatch(/With Ana · <span[^>]*>0–1<\/span> · now/);
});

test("the lobby knows of a friend's winning move that came after the tab was closed", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps", rounds: 1 });
  await host.play(room, "rock");
  await guest.play(room, "paper");
  const lobby = await host.html("/lobby");
  expect(lobby).toContain("0–1");
  expect(lobby).not.toContain("a game is waiting");
});

describe("typed text", () => {
  test.each(["٠ ١", "० १", "0、1", "0،1", "0 1."])("the cell %s is row 0, column 1", async (move) => {
    const { player, room } = await soloRoom({ game: "tictactoe", opponent: "local" });
    expect((await player.play(room, move)).moves).toEqual(["01"]);
  });

  test("numbers are read in any script, and with their thousands marked", async () => {
    const { player, room } = await soloRoom({ game: "rps", rounds: "１００" });
    expect(await player.play(room, "١")).toMatchObject({ match: { rounds: 100 }, last: { moves: { 0: "rock" } } });
    expect((await player.json("/lab/match?a=cycle&b=cycle&rounds=1,000")).rounds).toBe(1000);
  });

  test.each([
    ["👨‍👩‍👧‍👦".repeat(6), "👨‍👩‍👧‍👦".repeat(6)],
    ["e\u0301".repeat(37), "e\u0301".repeat(37)],
    ["\u2800", "Jon"],
    [`e${"\u0301".repeat(500)}`, undefined],
  ])("a name is as long as it looks, under a cap on its bytes (%#)", async (name, shown) => {
    expect((await new Visitor().json("/preferences", { name })).name).toBe(shown);
  });

  test("a move of 4,000 characters is refused unread", async () => {
    const { player, room } = await soloRoom({ game: "rps" });
    const body = JSON.stringify({ move: `rock${"!".repeat(4000)}` });
    expect((await player.fetch(`${room}/move`, { method: "POST", body })).status).toBe(422);
  });

  test("French errors name fields in French", async () => {
    const reader = new Visitor({ headers: { "Accept-Language": "fr" } });
    expect((await reader.json("/rooms", { game: "rps", rounds: "x" })).message).toMatch(/^(?!.*rounds).*manches/i);
  });
});

test.each([
  [9, false],
  [10, true],
])("stopping ahead after %i rounds without an end beats the level: %s", async (rounds, isBeaten) => {
  const { player, room } = await soloRoom({ game: "rps" });
  for (let round = 0; round < rounds; round++) await throwTo("win", player, room);
  await player.json(`${room}/stop`, {});
  expect(await starsOf(player)).toEqual(isBeaten ? ["rps-random beaten"] : []);
});
