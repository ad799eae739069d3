import { Hono } from "hono";
import { conditionsOf, parseContestChoice } from "../engine/contest/settings";
import { parseMine } from "../engine/lab/own-strategy";
import { isRefusal } from "../engine/refusal";
import { strategyAsPython } from "../views/contest/python";
import { workshopPage } from "../views/contest/workshop";
import type { AppEnv } from "./http/context";
import { orRefuse, pageContextOf, sendPage } from "./http/respond";

export const program = new Hono<AppEnv>();

program.get("/", (c) => {
  const { t } = pageContextOf(c);
  const fields = c.req.query();
  const conditions = conditionsOf(orRefuse(c, parseContestChoice({ variant: fields.variant })));
  const mine = parseMine(fields, conditions.variant);
  // The lab's own form says what is wrong beside the field.
  if (isRefusal(mine)) return c.redirect(`/lab${new URL(c.req.url).search}`, 303);
  const source = mine ? strategyAsPython(t, mine, conditions.variant) : undefined;
  return sendPage(c, workshopPage({ t, conditions, source }, `/program?variant=${conditions.variant}`));
});
