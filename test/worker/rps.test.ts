import { expect, test } from "vitest";
import { AS_HTMX, friendRoom, soloRoom, textOf } from "./visitor";

async function sha256(text) {
  const digest = await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text));
  return [...new Uint8Array(digest)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

const LINE_UPS = ["random", "casual", "expert"].flatMap((opponent) =>
  ["classic", "well", "spock"].map((variant) => [opponent, variant]),
);

test.each(LINE_UPS)(
  "the %s computer commits to each %s throw, and reveals it only afterwards",
  async (opponent, variant) => {
    const { player, room } = await soloRoom({ game: "rps", opponent, variant });
    let before = await player.json(room);
    expect(before).toMatchObject({ ready: [false, true], toMove: [0], last: null, lastThinking: null, match: null });
    const salts = new Set();
    for (let round = 1; round <= 5; round++) {
      const page = await player.html(room);
      const state = await player.play(room, "rock");
      const { moves, salt } = state.last;
      expect(salt).toMatch(/^[0-9a-f]{32}$/);
      expect(await sha256(`${moves[1]}:${salt}`)).toBe(before.commitment);
      expect(textOf(page, "commitment")).toBe(before.commitment);
      expect(page + JSON.stringify(before)).not.toContain(salt);
      expect(state).toMatchObject({ status: "playing", turn: round, tally: { played: round } });
      expect(Object.values(state.lastThinking.forecast).reduce((a, b) => a + b)).toBeCloseTo(1, 9);
      salts.add(salt);
      before = state;
    }
    expect(salts.size).toBe(5);
  },
);

test("the thinking shown is that of the round just played, not of the next", async () => {
  const { player, room } = await soloRoom({ game: "rps", opponent: "casual" });
  expect((await player.play(room, "rock", "rock")).lastThinking.reason).toBe("I couldn’t read you, so I guessed.");
  expect(await player.play(room, "rock", "rock", "paper")).toMatchObject({
    last: { moves: ["paper", "paper"], winner: null },
    lastThinking: {
      forecast: { rock: 1, paper: 0, scissors: 0 },
      reason: "After your rock you usually play rock, so I played paper.",
    },
  });
});

test("the expert learns from one request to the next", async () => {
  const { player, room } = await soloRoom({ game: "rps", opponent: "expert" });
  const { tally } = await player.play(room, ...Array.from({ length: 60 }, (_, round) => String((round % 3) + 1)));
  expect(tally.wins[1]).toBeGreaterThan(45);
});

test.each(["", "4", "lizard", "rock paper", "constructor"])(
  "%j plays no round, and leaves the computer's throw alone",
  async (move) => {
    const { player, room } = await soloRoom({ game: "rps" });
    const before = await player.json(room);
    expect(await player.play(room, move)).toEqual({
      refusal: "422 unreadable_move",
      message: expect.stringMatching(/rock.*paper.*scissors/),
    });
    expect(await player.json(room)).toEqual(before);
  },
);

test("what is ambiguous depends on the reader's language", async () => {
  const { player, room } = await soloRoom({ game: "rps" }, { headers: { "Accept-Language": "fr" } });
  expect(await player.play(room, "p")).toEqual({
    refusal: "422 ambiguous_move",
    message: "Vouliez-vous dire pierre ou papier\u00a0?",
  });
});

test("the result gives both choices, the winner and why, and asks to play again", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  await guest.play(room, "rock");
  const { text } = await host.send(`${room}/move`, { move: "paper" }, AS_HTMX);
  expect(textOf(text, "status")).toBe(
    "Round 1. You chose paper. Ana chose rock. Paper covers rock. You win! Play again?",
  );
});

test("a match ends with a winner, and a rematch keeps the tally", async () => {
  const { player, room } = await soloRoom({ game: "rps", best_of: 3 });
  expect((await player.json(`${room}/again`, {})).refusal).toBe("409 not_over");
  let state = await player.json(room);
  while (state.status === "playing") state = await player.play(room, "rock");
  expect(state).toMatchObject({
    status: "over",
    commitment: null,
    toMove: [],
    match: { bestOf: 3, wins: state.tally.wins },
  });
  expect(state.match.wins[state.match.winner]).toBe(2);
  expect((await player.play(room, "rock")).refusal).toBe("409 not_playing");
  expect(await player.json(`${room}/again`, {})).toMatchObject({
    match: { wins: [0, 0], winner: null },
    tally: state.tally,
    commitment: expect.any(String),
  });
});

test("there is no resigning and no undo", async () => {
  const { player, room } = await soloRoom({ game: "rps" });
  await player.play(room, "rock");
  expect((await player.json(`${room}/resign`, {})).refusal).toBe("409 not_playing");
  expect((await player.json(`${room}/undo`, {})).refusal).toBe("409 nothing_to_undo");
});

test.each([
  [[], { ofAll: null, ofDecided: null }, /^–$/],
  [["rock"], { ofAll: 0, ofDecided: null }, /^0%$/],
  [["paper", "scissors"], { ofAll: 50, ofDecided: 50 }, /^50%$/],
  [["paper", "paper", "scissors", "rock"], { ofAll: 50, ofDecided: 66.7 }, /^50% 66\.7%$/],
])("stopping after %j against rock gives %j", async (throws, winPercent, shown) => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  for (const move of throws) await Promise.all([host.play(room, move), guest.play(room, "rock")]);
  expect(await host.json(`${room}/stop`, {})).toMatchObject({ status: "stopped", winPercent });
  const page = await host.html(room);
  expect(page).toContain("Goodbye Jon");
  expect(Array.from(page.matchAll(/<dd>(.*?)<\/dd>/g), ([, figure]) => figure).join(" ")).toMatch(shown);
  expect(page).not.toContain("NaN");
  expect(page.includes("Your mix of throws")).toBe(throws.length > 0);
});

test("a stopped room reopens with its counters", async () => {
  const { player, room } = await soloRoom({ game: "rps", opponent: "expert" });
  const { tally } = await player.play(room, "rock", "paper");
  const stopped = await player.json(`${room}/stop`, {});
  expect(stopped).toMatchObject({ commitment: null, toMove: [], turn: 2 });
  expect(await player.json(`${room}/stop`, {})).toEqual(stopped);
  expect(await player.json(`${room}/again`, { turn: 2 })).toMatchObject({ status: "playing", turn: 3, tally });
});

test("the thinking marks the throw that the player made", async () => {
  const { player, room } = await soloRoom({ game: "rps", opponent: "casual" });
  expect((await player.play(room, "rock", "rock", "scissors")).last.moves).toEqual(["scissors", "paper"]);
  expect(/class="marked"><span>(\w+)/.exec(await player.html(room))[1]).toBe("Scissors");
});

test("the farewell's table has a row for each result, and a column for what came next", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  for (const move of ["paper", "paper", "paper", "scissors", "rock"])
    await Promise.all([host.play(room, move), guest.play(room, "rock")]);
  await host.json(`${room}/stop`, {});
  const rows = [...(await host.html(room)).matchAll(/<th scope="row">(.*?)<\/tr>/g)];
  expect(rows.map(([, row]) => row.replace(/(<[^>]+>)+/g, " ").trim())).toEqual([
    "After a win 2 1 0",
    "After a loss 0 1 0",
    "After a tie 0 0 0",
  ]);
});
