import { env } from "cloudflare:workers";
import { describe, expect, test, vi } from "vitest";
import { finish } from "../../src/engine/computation";
import { playRoundRobin, rankStrategies } from "../../src/engine/lab/round-robin";
import { AS_HTMX, soloRoom, textOf, Visitor } from "./visitor";

const visitor = new Visitor();

const linkIn = (html, id) => new RegExp(`id="${id}"[^>]*href="([^"]+)"`).exec(html)[1].replaceAll("&amp;", "&");

describe("the coach", () => {
  test("marks each free cell, and lists the expert's moves", async () => {
    expect(await visitor.json("/analysis?moves=00,11,22")).toMatchObject({
      board: "X...O...X",
      next: "O",
      winner: null,
      moves: ["01 draw", "02 loss", "10 draw", "12 draw", "20 loss", "21 draw"].map((entry) => ({
        move: entry.slice(0, 2),
        result: entry.slice(3),
      })),
      best: ["01", "10", "12", "21"],
    });
    expect(textOf(await visitor.html("/analysis?moves=00,11,22"), "status")).toBe(
      "O to move. Try top middle: it stops a fork.",
    );
  });

  test("points out the move that lost a game, and what would have held", async () => {
    const path = "/analysis?moves=00,01,11,22,20,10,02";
    expect(await visitor.json(path)).toMatchObject({
      winner: "X",
      next: null,
      moves: [],
      best: [],
      mistake: { number: 2, wouldHaveHeld: ["11"] },
    });
    expect(await visitor.html(path)).toContain(
      "Move 2 lost the game: O played top middle.</b> Centre would have held.",
    );
    expect((await visitor.json(`${path}&at=1`)).board).toBe("X........");
  });

  test("does not blame the winner when a won position is resigned, and leads back to the game and the room", async () => {
    const { player, room } = await soloRoom({ game: "tictactoe", opponent: "local" });
    await player.play(room, "00", "01", "20", "10");
    await player.json(`${room}/resign`, {});
    const review = await player.html(linkIn(await player.html(room), "review"));
    expect(review).toContain("X resigned a won position.");
    expect(review).not.toContain("lost the game");
    const tried = await player.html(linkIn(review, "cell-11"));
    expect(linkIn(tried, "to-room")).toBe(room);
    expect(await player.html(linkIn(tried, "as-played"))).toBe(review);
  });

  test("numbers a forced win on the cube through to its line, from an object", async () => {
    const moves = "000,100,003,201,033,312";
    const marks = [
      ...(await visitor.html(`/analysis?variant=cube&moves=${moves}`)).matchAll(/id="cell-(\d+)"[^>]*>[XO](\d+)</g),
    ];
    const line = marks.sort((a, b) => a[2] - b[2]).map(([, cell]) => cell);
    expect((await visitor.json(`/analysis?variant=cube&moves=${moves},${line}`)).winner).toBe("X");
    vi.spyOn(console, "error").mockImplementationOnce(() => {});
    expect((await new Visitor({ bindings: { LABS: null } }).json("/analysis?variant=cube")).refusal).toBe(
      "503 unavailable",
    );
  });

  test.each([
    ["moves=11,00,11", "422 cell_taken", "Move 3 (“11”)"],
    ["moves=11,33", "422 out_of_range", "Move 2 (“33”)"],
    ["variant=cube&moves=11", "422 unreadable_move", "Move 1 (“11”)"],
    ["moves=00,10,01,11,02,22", "422 invalid_field", "Move 6 (“22”)"],
    ["moves=11&at=2", "422 invalid_field", "“at”"],
    ["variant=well", "422 invalid_field", "“variant”"],
  ])("refuses %s", async (query, refusal, words) => {
    expect(await visitor.json(`/analysis?${query}`)).toEqual({ refusal, message: expect.stringContaining(words) });
    expect(textOf(await visitor.html(`/analysis?${query}`), "alert")).toContain(words);
  });
});

describe("a lab match", () => {
  test("is the same for the same URL, and its CSV agrees with it", async () => {
    const path = "/lab/match?a=expert&b=never-repeat&variant=spock";
    const result = await visitor.json(path);
    expect(result).toMatchObject({ a: "expert", b: "never-repeat", rounds: 100, seed: 1 });
    expect(await visitor.json(path)).toEqual(result);
    const [header, ...rows] = (await visitor.html(`${path}&format=csv`)).trim().split("\n");
    expect(header).toBe("round,a,b,winner");
    expect(["a", "b", "tie"].map((winner) => rows.filter((row) => row.endsWith(`,${winner}`)).length)).toEqual([
      ...result.wins,
      result.ties,
    ]);
  });

  test("has the right rounds, a chart in words, and a verdict", async () => {
    const path = "/lab/match?a=always-rock&b=cycle&rounds=3";
    expect(await visitor.html(`${path}&format=csv`)).toBe(
      "round,a,b,winner\n1,rock,rock,tie\n2,rock,paper,b\n3,rock,scissors,a\n",
    );
    expect(await visitor.html(path)).toMatch(
      /finished level.*<polyline.*3 rounds: 0 at the end, 0 at the highest, -1 at the lowest/s,
    );
    expect(await visitor.html("/lab/match?a=always-rock&b=beat-last")).toMatch(
      /Beat last leads by \d+ rounds. That is more than luck./,
    );
  });

  test("may have 10,000 rounds and no more", async () => {
    const { wins, ties } = await visitor.json("/lab/match?a=expert&b=random&rounds=10000");
    expect(wins[0] + wins[1] + ties).toBe(10_000);
    expect(await visitor.json("/lab/match?rounds=10001")).toEqual({
      refusal: "422 invalid_field",
      message: expect.stringContaining("1 to 10,000"),
    });
  });

  test.each(["a=toString", "rounds=0", "rounds=1e3", "seed=-1", "variant=cube", "format=xml"])(
    "refuses %s",
    async (query) => {
      expect((await visitor.json(`/lab/match?${query}`)).refusal).toBe("422 invalid_field");
    },
  );
});

describe("the round robin", () => {
  test("by default comes from the build, and each cell leads to the match that it shows", async () => {
    const withoutLabs = new Visitor({ bindings: { LABS: null } });
    const { ranking } = await withoutLabs.json("/lab");
    expect(ranking).toEqual(
      JSON.parse(
        JSON.stringify(rankStrategies(finish(playRoundRobin({ variant: "classic", rounds: 1000, seed: 1 })), 1000)),
      ),
    );
    const links = (await withoutLabs.html("/lab")).match(/\/lab\/match\?[^"]+/g);
    expect(links).toHaveLength(90);
    const { a, b, wins } = await visitor.json(links[9].replaceAll("&amp;", "&"));
    expect(ranking.find(({ id }) => id === a).against[b]).toBeCloseTo((wins[0] - wins[1]) / 10, 9);
  });

  test("shows its progress when it is long, also by its address, and counts once however many follow it", async () => {
    const path = "/lab?rounds=10000&seed=3";
    const pupil = new Visitor();
    const limit = vi.spyOn(Object.getPrototypeOf(env.LAB_LIMIT), "limit");
    const pages = await Promise.all([1, 2, 3].map(() => pupil.html(path)));
    for (const page of pages) expect(textOf(page, "round-robin-status")).toMatch(/^\d+ of 45 matches played$/);
    const playedIn = (text) => Number(/(\d+) of 45 matches/.exec(text)?.[1] ?? 45);
    let [text] = pages;
    while (playedIn(text) <= playedIn(pages[0])) ({ text } = await pupil.send(path, null, AS_HTMX));
    expect(text).toMatch(/^<div id="round-robin"/);
    expect(limit).toHaveBeenCalledTimes(1);
    limit.mockRestore();
  });

  test("is refused over the limit, and is played once the limit allows", async () => {
    const path = "/lab?rounds=5&seed=77";
    const limit = vi.spyOn(Object.getPrototypeOf(env.LAB_LIMIT), "limit").mockResolvedValueOnce({ success: false });
    expect((await visitor.send(path)).status).toBe(429);
    expect((await visitor.send(path)).status).toBe(200);
    limit.mockRestore();
  });

  test("shows Random's row as luck, and has a lesson that is true of the well", async () => {
    const page = await visitor.html("/lab");
    const [row] = /\. Random<\/th>.*?<\/tr>/.exec(page);
    expect([row.match(/edge luck/g).length, row.includes("<svg")]).toEqual([9, false]);
    expect(await visitor.html("/lab/match?a=random&b=expert&rounds=1000")).not.toContain("more than luck");
    await visitor.json("/lab?variant=well&rounds=300");
    const well = await visitor.html("/lab?variant=well&rounds=300");
    expect([well.includes("even Random has a weakness"), well.includes("nothing beats it")]).toEqual([true, false]);
  });

  test("takes a strategy of the visitor's own, says what beats it, and is returned to from a match", async () => {
    const { headers } = await visitor.send(
      "/lab?design=1&opening=rock&win=my-last&loss=paper&tie=random&rounds=300&seed=7",
    );
    const path = headers.get("Location");
    expect(path).toBe("/lab?variant=classic&rounds=300&seed=7&mine=rules.rock.my-last.paper.random");
    expect((await visitor.json(path)).ranking).toHaveLength(11);
    const page = await visitor.html(path);
    expect(textOf(page, "what-beats-it")).toMatch(
      /Expert beat it.*win of yours, they throw what beats your last throw.*they throw scissors\.$/,
    );
    const match = await visitor.html(/\/lab\/match\?[^"]+/.exec(page)[0].replaceAll("&amp;", "&"));
    expect(linkIn(match, "to-table")).toBe(path);
  });

  test.each(["rules.rock", "rules.my-last.rock.rock.rock", "rules.rock.rock.rock.well", "rules.rock..rock.rock"])(
    "refuses the strategy %s",
    async (id) => {
      for (const path of [`/lab?mine=${id}`, `/lab/match?b=${id}`])
        expect((await visitor.json(path)).refusal).toBe("422 invalid_field");
    },
  );
});

test("a strategy against itself, and two lengths of match, are told apart", async () => {
  expect(await visitor.html("/lab/match?a=cycle&b=cycle")).toMatch(/Cycle \(A\) wins.*Cycle \(B\) wins/);
  const { headers } = await visitor.send("/lab/match?a=cycle&b=cycle&rounds=7&format=csv");
  expect(headers.get("Content-Disposition")).toContain("cycle-vs-cycle-classic-7-rounds-seed-1.csv");
});

test("a chart's axis shows only scores that were reached", async () => {
  const page = await visitor.html("/lab/match?a=rules.paper.paper.paper.paper&b=always-rock&rounds=10000");
  expect([...page.matchAll(/dy="4">([^<]+)/g)].map(([, label]) => label)).toEqual(["+10,000", "0"]);
});

test("a bad field has its message beside it, and an empty one shows the value used", async () => {
  const page = await visitor.html("/lab/match?rounds=lots&seed=");
  expect(page).toMatch(
    /id="lab-form".*name="rounds" value="lots"[^>]*><\/label><p id="field-alert".*name="seed" value="1"/,
  );
});

test("a match that its table put in brackets never claims more than luck without saying why", async () => {
  const reader = new Visitor();
  let table = "";
  while (!table.includes("Brackets mark")) table = await reader.html("/lab?rounds=100");
  const links = [...table.matchAll(/href="(\/lab\/match[^"]+)"[^>]*><span>\(/g)].map(([, link]) =>
    link.replaceAll("&amp;", "&"),
  );
  const pages = [];
  for (const link of links) pages.push(await new Visitor().html(link));
  const claims = pages.filter((page) => page.includes("That is more than luck."));
  expect(claims.length).toBeGreaterThan(0);
  for (const page of claims) expect(page).toContain("would put this lead in brackets");
});

test("a review says so where the move that was missed would have won", async () => {
  const review = await new Visitor().html("/analysis?moves=00,10,01,11,22,12");
  expect(review).toContain("Top right would have won.");
});

test("on the cube too, a review says that a forced win was missed", async () => {
  const moves =
    "313,331,013,301,203,303,221,321,311,100,001,202,233,200,023,101,000,312,330,030,211,332,032,213,130,012,133,322,302,031,121,210,230,212,112,310,003";
  const review = await new Visitor().html(`/analysis?variant=cube&moves=${moves}`);
  expect(review).toMatch(/Move 30 lost the game: O played .*? Layer 2, row 1, column 2 would have won/);
});

test("the French lab sets a strategy's name off from the sentence", async () => {
  const visitor = new Visitor();
  await visitor.json("/preferences", { lang: "fr" });
  const page = await visitor.html("/lab/match?a=win-stay-lose-shift&b=beat-most-frequent");
  expect(page).toMatch(/«\sGarde si ça gagne\s» contre «\sContre le favori\s»/);
  expect(page).toMatch(/Victoires de «\sGarde si ça gagne\s»/);
});

test("the lab opens on its table", async () => {
  expect(await new Visitor().html("/lab")).toMatch(/class="heat-map".*id="lab-form"/s);
});
