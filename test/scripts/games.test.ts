import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { GAME_IDS } from "../../src/engine/games";

/** The lab and each lesson are for one game, and the contest has its words. Migrations know every game. */
const MAY_NAME_A_GAME = new RegExp(
  `(^|/)(${GAME_IDS.join("|")}|languages|lab|teach|contest|program|formats)/|(^|/)games\\.ts$|style\\.css$`,
);

test("no shared file names a game or its options", () => {
  const named = new RegExp(`\\b(${GAME_IDS.join("|")}|bestOf|best_of)\\b|"(cube|spock|well)"`);
  const offenders = readdirSync("src", { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => /\.(tsx?|css)$/.test(path) && !MAY_NAME_A_GAME.test(path))
    .filter((path) => named.test(readFileSync(`src/${path}`, "utf8").replace(/^import [^;]*;/gm, "")));
  expect(offenders).toEqual([]);
});
