import { Hono } from "hono";
import { WORK_FIELDS } from "../engine/contest/save";
import { parseWholeNumber } from "../engine/fields";
import { deskPage } from "../views/tournament/desk";
import { askClass, askQuestion, readTournament } from "./http/codes";
import type { AppEnv } from "./http/context";
import { readFields } from "./http/guards";
import { callOf, orRefuse, pageContextOf, refuse, sendPage } from "./http/respond";

/** The addresses of pupils' programs. */
export const contests = new Hono<AppEnv>();

for (const question of ["program", "programs", "stars"] as const)
  contests.get(`/:id/${question}`, async (c) =>
    c.json(await askQuestion(c, question, { player: c.req.query("player") })),
  );

contests.get("/:id/versions", async (c) => {
  const { player, game } = c.req.query();
  const { versions } = await askQuestion(c, "work", { player, game });
  return c.json(versions.map(({ id, at, source }) => ({ id, at, source })));
});

contests.post("/:id/work", async (c) => {
  const fields = await readFields(c, [...WORK_FIELDS, "player", "game"]);
  return c.json({ isSaved: true, work: await askClass(c, (object, call) => object.saveWork(call, fields)) });
});

contests.get("/:id/players/:player", async (c) => {
  const ids = { min: 1, max: Number.MAX_SAFE_INTEGER, fallback: undefined };
  const player = orRefuse(c, parseWholeNumber(c.req.param(), "player", ids));
  const view = await readTournament(c, { ...callOf(c), player });
  if (!view.isHost) refuse(c, { refused: "not_the_host" });
  if (view.kind !== "contest") refuse(c, { refused: "not_a_contest" });
  if (!view.desk || !view.work) refuse(c, { refused: "no_such_player" });
  return sendPage(c, deskPage(pageContextOf(c).t, view.desk, view.work, view.now));
});
