import { expect, test } from "vitest";
import { freeMoves } from "../../scripts/harness/boards";
import { reported } from "./tournament";
import { soloRoom, starsOf, statusOf, Visitor } from "./visitor";

test("a mark sends the opponent to a board, and a mark elsewhere is refused with the reason", async () => {
  const { player, room } = await soloRoom({ game: "ultimate", opponent: "local" });
  expect((await player.json(room)).playIn).toHaveLength(9);
  const after = await player.play(room, "(3, 5)");
  expect(after).toMatchObject({ moves: ["35"], playIn: [2], next: "O", boards: "........." });
  expect(after.board.indexOf("X")).toBe(32);
  expect(await player.play(room, "44")).toEqual({
    refusal: "422 wrong_board",
    message: "Not there: you have to play in the top right board.",
  });
  expect((await player.play(room, "9 0")).refusal).toBe("422 out_of_range");
  expect((await player.play(room, "35")).refusal).toBe("422 cell_taken");
});

test("a taken board is closed, and being sent there gives a free choice", async () => {
  const { player, room } = await soloRoom({ game: "ultimate", opponent: "local" });
  expect(await player.play(room, "01", "03", "02", "06", "00")).toMatchObject({
    boards: "X........",
    playIn: [1, 2, 3, 4, 5, 6, 7, 8],
  });
  expect(statusOf(await player.html(room))).toContain("any open board");
  expect((await player.play(room, "11")).message).toBe("That board is closed. Play in any open board.");
  expect(await player.json(`${room}/undo`, {})).toMatchObject({ boards: ".........", playIn: [0] });
});

test("following the hints beats the casual level, which earns its star", async () => {
  const { player, room } = await soloRoom({ game: "ultimate", opponent: "casual" });
  let state = await player.json(`${room}?hint`);
  while (state.winner !== state.players[0].mark) {
    await (state.hint ? player.play(room, state.hint) : player.json(`${room}/again`, {}));
    state = await player.json(`${room}?hint`);
    expect(state.tally.played).toBeLessThan(5);
  }
  expect(state.playIn).toEqual([]);
  await player.html(room);
  expect(await starsOf(player)).toEqual(["ultimate-casual beaten"]);
});

test("a tournament of it ends with the class's summary", async () => {
  const [host, ...players] = [1, 2, 3].map(() => new Visitor());
  const path = `/tournaments/${(await host.json("/tournaments", { game: "ultimate" })).code}`;
  for (const [index, player] of players.entries()) await player.json(`${path}/join`, { name: `P${index}` });
  const [game] = (await host.json(`${path}/start`, {})).games;
  const room = `/rooms/${game.room}`;
  for (let state = await host.json(room); state.status === "playing"; )
    state = await players[game.players[state.toMove[0]] - 1].play(room, freeMoves(state)[0]);
  await reported(room);
  await host.json(`${path}/finish`, {});
  expect(await host.html(path)).toContain("The favourite was a corner board: 1 of 1.");
});

test("a beginner who goes second is told the rule, and a hint names its cell in words", async () => {
  const { player, room } = await soloRoom({ game: "ultimate", first: "opponent" });
  expect(statusOf(await player.html(room))).toContain("Each cell picks the next board.");
  expect(statusOf(await player.html(`${room}?hint`))).toMatch(/would play the [a-z ]+ cell of the [a-z ]+ board/);
});

test("whoever is sent to a closed board is told so", async () => {
  const { player, room } = await soloRoom({ game: "ultimate", opponent: "local" });
  await player.play(room, "33", "11", "34", "14", "35", "17");
  expect(statusOf(await player.html(room))).toContain(
    "The centre board is closed. The next mark goes in any open board.",
  );
});
