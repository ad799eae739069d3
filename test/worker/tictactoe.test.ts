import { expect, test } from "vitest";
import { AS_HTMX, soloRoom, textOf } from "./visitor";

const atOneScreen = (fields) => soloRoom({ game: "tictactoe", opponent: "local", ...fields });
const X_WINS = ["00", "10", "01", "11", "02"];

test("a new room has the documented JSON", async () => {
  const { player, room } = await soloRoom({ game: "tictactoe" });
  expect(await player.json(room)).toMatchObject({
    id: expect.stringMatching(/^[0-9a-f]{32}$/),
    game: "tictactoe",
    variant: "classic",
    opponent: "random",
    status: "playing",
    turn: 0,
    revision: 0,
    toMove: [0],
    rematch: [false, false],
    you: 0,
    players: [
      { name: "Jon", mark: "X" },
      { name: "Computer", mark: "O" },
    ],
    tally: { played: 0, wins: [0, 0], ties: 0 },
    winPercent: { ofAll: null, ofDecided: null },
    board: ".........",
    next: "X",
    winner: null,
  });
});

test("the computer replies in the same answer, and both moves are reported", async () => {
  const { player, room } = await soloRoom({ game: "tictactoe", opponent: "expert" });
  const { text } = await player.send(`${room}/move`, { move: "0 0", turn: 0 }, AS_HTMX);
  expect(textOf(text, "status")).toBe("You played top left. Computer played centre. Your turn (X).");
  expect(await player.json(room)).toMatchObject({ board: "X...O....", turn: 2, revision: 1 });
});

test("going second gives the computer X, and who has X then alternates", async () => {
  const { player, room } = await soloRoom({ game: "tictactoe", first: "opponent" });
  expect(await player.json(room)).toMatchObject({ turn: 1, next: "O", board: expect.stringMatching(/^\.*X\.*$/) });
  expect(await player.json(`${room}/resign`, {})).toMatchObject({
    winner: "X",
    turn: 2,
    tally: { played: 1, wins: [0, 1] },
  });
  expect(await player.json(`${room}/again`, {})).toMatchObject({
    board: ".........",
    turn: 3,
    players: [{ mark: "X" }, { mark: "O" }],
  });
});

test("a ninth mark that completes two lines is one win, with both lines shown", async () => {
  const { player, room } = await atOneScreen();
  const state = await player.play(room, "01", "11", "02", "12", "10", "21", "20", "22", "00");
  expect(state).toMatchObject({
    status: "over",
    winner: "X",
    next: null,
    toMove: [],
    tally: { played: 1, wins: [1, 0], ties: 0 },
  });
  expect((await player.html(room)).match(/class="strike"/g)).toHaveLength(2);
});

test("the computer does not reply to a winning move", async () => {
  const { player, room } = await soloRoom({ game: "tictactoe" });
  let state = await player.json(room);
  while (state.tally.wins[0] === 0) {
    const free = state.board.indexOf(".");
    state =
      state.status === "over"
        ? await player.json(`${room}/again`, {})
        : await player.play(room, free.toString(3).padStart(2, "0"));
  }
  expect(state.moves.length % 2).toBe(state.players[0].mark === "X" ? 1 : 0);
});

test("a full board draws", async () => {
  const { player, room } = await atOneScreen();
  const state = await player.play(room, "00", "11", "22", "01", "21", "20", "02", "12", "10");
  expect(state).toMatchObject({ winner: "draw", tally: { ties: 1 }, winPercent: { ofAll: 0, ofDecided: null } });
});

test("a move after the win is refused, and the win counts once", async () => {
  const { player, room } = await atOneScreen();
  const won = await player.play(room, ...X_WINS);
  expect((await player.play(room, "22")).refusal).toBe("409 not_playing");
  expect(await player.json(room)).toEqual(won);
});

test.each([
  ["1 1", "422 cell_taken", "Row 1, column 1 is already taken."],
  ["3 3", "422 out_of_range", "Rows and columns run from 0 to 2."],
  ["a b", "422 unreadable_move", "Type the row and then the column, like 0 1."],
])("%j is refused with the reason, and the turn stays", async (move, refusal, message) => {
  const { player, room } = await atOneScreen();
  const before = await player.play(room, "11");
  expect(await player.play(room, move)).toEqual({ refusal, message });
  expect(await player.json(room)).toEqual(before);
});

test("at one screen, the side to move resigns and undo removes one mark", async () => {
  const { player, room } = await atOneScreen();
  expect((await player.json(`${room}/undo`, {})).refusal).toBe("409 nothing_to_undo");
  await player.play(room, "00", "11");
  expect(await player.json(`${room}/undo`, {})).toMatchObject({ board: "X........", toMove: [1], you: 0, turn: 3 });
  expect(await player.json(`${room}/resign`, {})).toMatchObject({ winner: "X", tally: { wins: [1, 0] } });
  expect((await player.json(`${room}/undo`, {})).refusal).toBe("409 not_playing");
});

test("undo takes back a move and the reply, but never the computer's opening", async () => {
  const { player, room } = await soloRoom({ game: "tictactoe", opponent: "expert", first: "opponent" });
  const { board } = await player.json(room);
  await player.play(room, "11");
  expect(await player.json(`${room}/undo`, {})).toMatchObject({ board, turn: 4, toMove: [0] });
  expect((await player.json(`${room}/undo`, {})).refusal).toBe("409 nothing_to_undo");
});

test("a hint marks a cell and says why, without changing the room", async () => {
  const { player, room } = await atOneScreen();
  const before = await player.play(room, "00", "11", "01");
  const page = await player.html(`${room}?hint=1`);
  expect(textOf(page, "status")).toBe("Try top right: it blocks the other side’s line.");
  expect(page).toContain('id="cell-02" class="cell suggested"');
  expect(await player.json(`${room}?hint=1`)).toEqual({ ...before, hint: "02" });
});

test("a finished game links to its replay", async () => {
  const { player, room } = await atOneScreen();
  await player.play(room, ...X_WINS);
  expect(await player.html(room)).toContain("/analysis?variant=classic&amp;moves=00,10,01,11,02");
});

test("a line through the cube's layers wins, and is shown", async () => {
  const { player, room } = await atOneScreen({ variant: "cube" });
  const state = await player.play(room, "0 0 3", "000", "1 1 2", "001", "221", "002", "330");
  expect([state.winner, state.board.length, state.board[3], state.board[60]]).toEqual(["X", 64, "X", "X"]);
  const page = await player.html(room);
  expect(page.match(/class="[^"]*winning"/g)).toHaveLength(4);
  expect(textOf(page, "status")).toContain("003, 112, 221, 330");
});

test.each(["random", "casual", "expert"])("the %s computer plays the cube", async (opponent) => {
  const { player, room } = await soloRoom({ game: "tictactoe", variant: "cube", opponent });
  const { board } = await player.play(room, "111");
  expect([...board].sort().join("")).toBe(`${".".repeat(62)}OX`);
});
