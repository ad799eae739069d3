import { describe, expect, test } from "vitest";
import { AS_HTMX, friendRoom, ORIGIN, soloRoom, textOf, Visitor } from "./visitor";

const invite = (game = "tictactoe") => soloRoom({ game, opponent: "friend" });

describe("an invitation", () => {
  test("previews well, and neither the preview nor the host takes the seat", async () => {
    const { player: host, room } = await invite();
    expect(await host.html(room)).toMatch(new RegExp(`value="${ORIGIN}${room}".*class="qr"`, "s"));
    expect(await new Visitor().html(room)).toMatch(
      /og:title" content="A friend invites you to play Tic-tac-toe".*og:image" content="https:/s,
    );
    expect(await host.json(`${room}/join`, { name: "Ana" })).toMatchObject({
      you: 0,
      status: "waiting",
      revision: 0,
      toMove: [],
    });
    expect((await host.play(room, "11")).refusal).toBe("409 not_playing");
    expect((await host.json("/lobby")).name).toBe("Jon");
  });

  test("seats one of two who join at once, and lets the other watch", async () => {
    const { room } = await invite();
    const guests = [new Visitor(), new Visitor()];
    const answers = await Promise.all(guests.map((guest) => guest.json(`${room}/join`, {})));
    expect(answers.map(({ you, refusal }) => you ?? refusal).sort()).toEqual([1, "409 room_full"]);
    const latecomer = guests[answers.findIndex(({ refusal }) => refusal)];
    expect(await latecomer.json(room)).toMatchObject({ you: null, players: [{ name: "Jon" }, { name: "Player Two" }] });
    expect((await latecomer.play(room, "11")).refusal).toBe("403 not_your_seat");
  });

  test("gives one seat to someone who taps Join twice, and lists the room in their lobby", async () => {
    const { room } = await invite();
    const guest = new Visitor();
    await guest.html(room);
    const answers = await Promise.all([1, 2].map(() => guest.json(`${room}/join`, { name: "Ana" })));
    for (const answer of answers)
      expect(answer).toMatchObject({ you: 1, revision: 1, turn: 0, players: [{}, { name: "Ana" }] });
    expect((await guest.html("/lobby")).match(/\/rooms\/\w+/g)).toEqual([room]);
  });

  test("keeps the seat free when the name is too long", async () => {
    const { room } = await invite();
    const { status, text } = await new Visitor().send(`${room}/join`, { name: "n".repeat(41) });
    expect([status, text.includes(`value="${"n".repeat(41)}"`)]).toEqual([422, true]);
  });

  test("is not there in a game against the computer", async () => {
    const { room } = await soloRoom({ game: "rps" });
    expect((await new Visitor().json(`${room}/join`, {})).refusal).toBe("409 room_full");
  });
});

test("friends take turns, with no undo and no hint", async () => {
  const { host, guest, room } = await friendRoom({ game: "tictactoe" });
  expect((await guest.play(room, "00")).refusal).toBe("409 not_your_turn");
  await host.play(room, "11");
  expect((await host.json(`${room}/undo`, {})).refusal).toBe("409 nothing_to_undo");
  expect(await guest.json(`${room}?hint=1`)).not.toHaveProperty("hint");
});

test("until both have thrown, no byte sent to anyone else depends on the throw", async () => {
  const everythingSeen = async (move) => {
    const { host, guest, room } = await friendRoom({ game: "rps", variant: "spock" });
    const seen = [];
    const others = [guest, new Visitor()];
    const listeners = [await others[0].listen(room), await others[1].listen(room)];
    expect(await host.play(room, move)).toMatchObject({ turn: 0, ready: [true, false], thrown: move, toMove: [1] });
    expect((await host.play(room, "paper")).refusal).toBe("409 already_thrown");
    for (const [index, other] of others.entries()) {
      await listeners[index].sees(/Jon is ready|Waiting for Ana/);
      seen.push(
        listeners[index].pushes,
        await other.html(room),
        await other.json(room),
        await other.html(`${room}/move`, { move: "?" }),
      );
      seen.push((await other.send(room, null, AS_HTMX)).text);
    }
    await guest.json(`${room}/stop`, {});
    seen.push(await guest.html(room), await guest.json(room));
    return JSON.stringify(seen).replace(/[0-9a-f]{32}/g, "secret");
  };
  expect(await everythingSeen("lizard")).toBe(await everythingSeen("rock"));
});

test("two throws at the same instant make one round", async () => {
  const { host, guest, room } = await friendRoom({ game: "rps" });
  await Promise.all([
    host.json(`${room}/move`, { move: "rock", turn: 0 }),
    guest.json(`${room}/move`, { move: "paper", turn: 0 }),
  ]);
  expect(await host.json(room)).toMatchObject({
    turn: 1,
    commitment: null,
    tally: { played: 1 },
    last: { moves: ["rock", "paper"], winner: 1 },
  });
});

describe("a rematch", () => {
  test("needs both, and asking twice changes nothing", async () => {
    const { host, guest, room } = await friendRoom({ game: "tictactoe" });
    await guest.json(`${room}/resign`, {});
    const asked = await host.json(`${room}/again`, {});
    expect(asked).toMatchObject({ status: "over", rematch: [true, false], turn: 1 });
    expect(await host.json(`${room}/again`, {})).toEqual(asked);
    expect(textOf(await guest.html(room), "status")).toContain("Jon wants a rematch.");
  });

  test("asked by both at once is one new game, which the other player starts", async () => {
    const { host, guest, room } = await friendRoom({ game: "tictactoe" });
    await guest.json(`${room}/resign`, {});
    await Promise.all([host, guest].map((player) => player.json(`${room}/again`, { turn: 1 })));
    expect(await host.json(room)).toMatchObject({
      status: "playing",
      turn: 2,
      toMove: [1],
      rematch: [false, false],
      tally: { wins: [1, 0] },
    });
  });
});

test("when either stops, each reads their own farewell, and the game under way is not counted", async () => {
  const { host, guest, room } = await friendRoom({ game: "tictactoe" });
  await guest.json(`${room}/resign`, {});
  for (const player of [host, guest]) await player.json(`${room}/again`, {});
  await guest.play(room, "11");
  expect((await guest.json(`${room}/stop`, {})).tally.played).toBe(1);
  expect(await host.html(room)).toMatch(/Goodbye Jon.*<dd>100%/s);
  expect(await guest.html(room)).toMatch(/Goodbye Ana.*<dd>0%/s);
});

describe("the private link", () => {
  test("moves a seat with its name, once, and only after a POST", async () => {
    const { host, guest, room } = await friendRoom({ game: "tictactoe" });
    const { token } = await guest.json(room);
    expect(await guest.html(room)).toContain(`${room}/claim?token=${token}`);
    expect((await host.html(room)) + JSON.stringify(await host.json(room))).not.toContain(token);

    const laptop = new Visitor();
    expect(await laptop.html(`${room}/claim?token=${token}`)).toContain(`name="token" value="${token}"`);
    expect((await guest.json(room)).you).toBe(1);

    const claimed = await laptop.json(`${room}/claim`, { token });
    expect(claimed).toMatchObject({ you: 1, players: [{}, { name: "Ana" }] });
    expect(claimed.token).not.toBe(token);
    await host.play(room, "11");
    expect((await guest.play(room, "00")).refusal).toBe("403 not_your_seat");
    expect((await guest.json(`${room}/claim`, { token })).refusal).toBe("403 not_your_seat");
    expect(await laptop.play(room, "00")).toMatchObject({ board: "O...X....", players: [{}, { name: "Ana" }] });
  });

  test("gives nobody a second seat, and nothing for an empty token", async () => {
    const { host, guest, room } = await friendRoom({ game: "rps" });
    expect((await host.json(`${room}/claim`, { token: (await guest.json(room)).token })).refusal).toBe("409 room_full");
    expect((await new Visitor().json(`${(await invite()).room}/claim`, {})).refusal).toBe("403 not_your_seat");
  });
});
