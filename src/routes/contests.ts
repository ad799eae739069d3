import { Hono } from "hono";
import { WORK_FIELDS } from "../engine/contest/work";
import { parseWholeNumber } from "../engine/fields";
import type { ContestView } from "../engine/tournament/view";
import { deskPage } from "../views/tournament/desk";
import { tournamentOf, viewOf } from "./http/codes";
import type { AppContext, AppEnv } from "./http/context";
import { readFields } from "./http/guards";
import { callOf, orRefuse, pageContextOf, refuse, sendPage } from "./http/respond";

/** The addresses that only a contest of programs has. */
export const contests = new Hono<AppEnv>();

contests.get("/:id/program", async (c) => c.json({ source: (await deskOf(c, c.req.query("player"))).desk.program }));

contests.get("/:id/players/:player", async (c) => {
  const { view, desk } = await deskOf(c, c.req.param("player"));
  return sendPage(c, deskPage(pageContextOf(c).t, view, desk));
});

contests.get("/:id/programs", async (c) => c.json(orRefuse(c, await (await tournamentOf(c)).allPrograms(callOf(c)))));

contests.post("/:id/work", async (c) => {
  const fields = await readFields(c, WORK_FIELDS);
  return c.json(orRefuse(c, await (await tournamentOf(c)).storeWork(callOf(c), fields)));
});

/** The caller's own, or for the host a player's. */
async function deskOf(
  c: AppContext,
  typed?: string,
): Promise<{ view: ContestView; desk: NonNullable<ContestView["desk"]> }> {
  const ids = { min: 1, max: Number.MAX_SAFE_INTEGER, fallback: undefined };
  const player = orRefuse(c, parseWholeNumber({ player: typed }, "player", ids));
  const view = viewOf(c, await (await tournamentOf(c)).read({ ...callOf(c), player }));
  if (player !== undefined && !view.isHost) refuse(c, { refused: "not_the_host" });
  if (player === undefined && !view.you) refuse(c, { refused: "not_a_player" });
  if (view.kind !== "contest") refuse(c, { refused: "not_a_contest" });
  return { view, desk: view.desk ?? refuse(c, { refused: "no_such_player" }) };
}
