import { describe, expect, test } from "vitest";
import { AS_HTMX, friendRoom, soloRoom, textOf, Visitor } from "./visitor";

describe("the greeting", () => {
  test.each(["Jon", "Jon\n", "  Jon "])(
    "uses a PLAYER_NAME of %j, in the lobby and in each game",
    async (PLAYER_NAME) => {
      const { player, room } = await soloRoom({ game: "rps" }, { bindings: { PLAYER_NAME } });
      const lobby = await player.html("/lobby");
      expect(lobby).toMatch(/Welcome Jon, .*Not Jon\?.*Rock Paper Scissors.*Tic-tac-toe.*the Recess maintainers/s);
      expect(lobby).not.toContain("PLAYER_NAME");
      expect(await player.html(room)).toContain("Welcome Jon, to our Rock Paper Scissors Game!");
      expect(await player.html(await player.open({ game: "tictactoe" }))).toContain(
        "Welcome Jon, to our Tic-tac-toe Game!",
      );
    },
  );

  test.each([undefined, "", " \n"])("says how to set a PLAYER_NAME of %j", async (PLAYER_NAME) => {
    const { player, room } = await soloRoom({ game: "rps" }, { bindings: { PLAYER_NAME } });
    for (const path of ["/lobby", room])
      expect(await player.html(path)).toMatch(/Welcome Player One.*wrangler secret put PLAYER_NAME.*\.dev\.vars/s);
  });

  test.each([
    ["Zoë", "Zoë"],
    ["O'Brien", "O&#39;Brien"],
    ["李明", "李明"],
    ["<b>Jo</b>", "&lt;b&gt;Jo&lt;/b&gt;"],
    ["$&", "$&amp;"],
    ["a;b=c%", "a;b=c%"],
    ["مريم", "\u2068مريم\u2069"],
  ])("shows the name %s as text", async (name, html) => {
    const { player, room } = await soloRoom({ game: "rps", opponent: "friend" });
    await player.json("/preferences", { name });
    expect(await player.html("/lobby")).toContain(`Welcome ${html}, it’s time`);
    expect((await player.json(room)).players[0].name).toBe(name);
    await player.json(`${room}/claim`, { token: (await player.json(room)).token });
    const invitation = await new Visitor().html(room);
    expect(invitation).toContain(`<title>${html} invites you`);
    expect(invitation).toContain(`<meta property="og:title" content="${html} invites you`);
  });

  test("goes back to PLAYER_NAME when the chosen name is cleared", async () => {
    const { player, room } = await soloRoom({ game: "rps" });
    await player.json("/preferences", { name: "Ana" });
    await player.play(room, "rock");
    expect((await player.json("/preferences", { lang: "fr" })).name).toBe("Ana");
    expect(await player.json("/preferences", { name: "" })).toMatchObject({ name: "Jon", lang: "fr" });
    expect((await player.json(room)).players[0].name).toBe("Jon");
  });

  test("keeps a name that is too long in its box", async () => {
    const name = "n".repeat(41);
    const { status, text } = await new Visitor().send("/preferences", { name });
    expect([status, textOf(text, "alert")]).toEqual([422, "A name can have up to 40 characters."]);
    expect(text).toContain(`value="${name}"`);
  });
});

describe("the language", () => {
  test.each([
    ["fr-CA,fr;q=0.9,en;q=0.8", "fr"],
    ["de,fr;q=0.5,en;q=0.7", "en"],
    ["de", "en"],
  ])("for Accept-Language %s is %s", async (header, lang) => {
    expect(await new Visitor({ headers: { "Accept-Language": header } }).html("/lobby")).toContain(
      `<html lang="${lang}" dir="ltr">`,
    );
  });

  test("once chosen covers titles, errors and numbers", async () => {
    const { host, guest, room } = await friendRoom({ game: "rps" });
    await host.json("/preferences", { lang: "fr" });
    for (const move of ["paper", "paper", "scissors"])
      await Promise.all([host.play(room, move), guest.play(room, "rock")]);
    expect(await host.html(`${room}/stop`, {}).then(() => host.html(room))).toMatch(
      /<title>[^<]*Pierre-papier-ciseaux.*Au revoir Jon.*66,7\s%/s,
    );
    expect((await host.play(room, "pierre")).message).toBe("Aucune partie n’est en cours.");
    expect((await host.json("/preferences", { lang: "de" })).refusal).toBe("422 invalid_field");
  });

  test.each([
    ["/lab?rounds=5", "/lab?rounds=5"],
    ["https://elsewhere.test/lab", "/lobby"],
    ["//elsewhere.test/lab", "/lobby"],
    ["/\\elsewhere.test", "/lobby"],
    ["/lab/..//elsewhere.test", "/lobby"],
    ["http://[", "/lobby"],
  ])("changed from %s leads back to %s", async (back, location) => {
    expect((await new Visitor().send("/preferences", { lang: "fr", back })).headers.get("Location")).toBe(location);
  });
});

test("the last ten rooms are remembered, and the lobby shows the newest three that can be gone on with", async () => {
  const visitor = new Visitor();
  const rooms = [];
  while (rooms.length < 12) rooms.unshift(await visitor.open({ game: "tictactoe" }));
  expect((await visitor.json("/lobby")).rooms.map(({ id }) => `/rooms/${id}`)).toEqual(rooms.slice(0, 10));
  for (const room of rooms.slice(0, 5).reverse()) await visitor.play(room, "11");
  await visitor.json(`${rooms[1]}/resign`, {});
  expect((await visitor.html("/lobby")).match(/\/rooms\/\w+/g)).toEqual([rooms[0], rooms[2], rooms[3]]);
});

test("the lobby leads with the challenge, and each game, the cube too, has a button for each level", async () => {
  const lobby = await new Visitor().html("/lobby");
  expect(lobby).toMatch(/Welcome.*id="challenge".*play-rps.*play-tictactoe.*play-cube.*play-ultimate.*id="class"/s);
  expect(lobby).toMatch(
    /name="variant" value="cube"((?!<form).)*level-cube-expert" formaction="\/rooms\?opponent=expert/s,
  );
});

test("the lobby remembers the last choice, which a one-tap game leaves alone", async () => {
  const visitor = new Visitor();
  await visitor.open({ game: "rps", opponent: "expert", variant: "well", best_of: 5 });
  await visitor.open({ game: "rps" });
  const chosen = [...(await visitor.html("/lobby")).matchAll(/value="(\w*)" (?:checked|selected)/g)].map(
    ([, value]) => value,
  );
  expect(chosen).toEqual(["expert", "well", "5", "random", "me", "random", "me", "random", "me"]);
});

test("the front page's request for the lobby sets no cookie that could race with a first game", async () => {
  const { headers, text } = await new Visitor().send("/lobby", null, AS_HTMX);
  expect([headers.getSetCookie(), text]).toEqual([
    [expect.stringMatching(/^recess_test=/)],
    expect.stringMatching(/^<div id="app"/),
  ]);
});
