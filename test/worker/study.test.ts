import { describe, expect, test } from "vitest";
import { playPairings, rank } from "../../src/engine/lab/round-robin";
import { AS_HTMX, textOf, Visitor } from "./visitor";

const visitor = new Visitor();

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
      JSON.parse(JSON.stringify(rank(playPairings({ variant: "classic", rounds: 1000, seed: 1 }), 1000))),
    );
    const links = (await withoutLabs.html("/lab")).match(/\/lab\/match\?[^"]+/g);
    expect(links).toHaveLength(90);
    const { a, b, wins } = await visitor.json(links[9].replaceAll("&amp;", "&"));
    expect(ranking.find(({ id }) => id === a).against[b]).toBeCloseTo((wins[0] - wins[1]) / 10, 9);
  });

  test("shows htmx its progress, step by step", async () => {
    const steps = [];
    for (let path = "/lab?rounds=2500&seed=3"; path; ) {
      const { text } = await visitor.send(path, null, AS_HTMX);
      steps.push(textOf(text, "round-robin-status"));
      path = /hx-get="([^"]+)"/.exec(text)?.[1].replaceAll("&amp;", "&");
    }
    expect(steps).toEqual(["20 of 45 matches played", "40 of 45 matches played", "2,500 rounds · Classic · seed 3"]);
  });
});
