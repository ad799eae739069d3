import { Hono } from "hono";
import { isBoardGame } from "../engine/contest/games";
import { parseConditions } from "../engine/contest/settings";
import { parseMine } from "../engine/lab/own-strategy";
import { isRefusal } from "../engine/refusal";
import { RPS_VARIANTS } from "../engine/rps/weapons";
import { strategyAsPython } from "../views/contest/python";
import { workshopPage } from "../views/contest/workshop";
import type { AppEnv } from "./http/context";
import { orRefuse, pageContextOf, sendPage } from "./http/respond";

export const program = new Hono<AppEnv>();

program.get("/", (c) => {
  const { t, playingIn } = pageContextOf(c);
  const fields = c.req.query();
  const conditions = orRefuse(c, parseConditions({ game: fields.game, variant: fields.variant }));
  const variant = RPS_VARIANTS.find((id) => id === conditions.variant) ?? RPS_VARIANTS[0];
  const mine = isBoardGame(conditions.game) ? null : parseMine(fields, variant);
  // The lab's own form says what is wrong beside the field.
  if (isRefusal(mine)) return c.redirect(`/lab${new URL(c.req.url).search}`, 303);
  return sendPage(
    c,
    workshopPage({ t, conditions, source: mine ? strategyAsPython(t, mine, variant) : undefined }, playingIn),
  );
});
