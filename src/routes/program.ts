import { Hono } from "hono";
import { conditionsOf, parseContestChoice } from "../engine/contest/settings";
import { parseOwnStrategy } from "../engine/lab/own-strategy";
import { strategyAsPython } from "../views/contest/python";
import { workshopPage } from "../views/contest/workshop";
import { orRefuse, readerOf, sendPage } from "./http/answer";
import type { AppEnv } from "./http/context";

export const program = new Hono<AppEnv>();

program.get("/", (c) => {
  const { t } = readerOf(c);
  const fields = c.req.query();
  const conditions = conditionsOf(orRefuse(c, parseContestChoice(fields)));
  const mine = fields.mine ? orRefuse(c, parseOwnStrategy(fields, "mine", conditions.variant)) : null;
  const source = mine ? strategyAsPython(t, mine, conditions.variant) : undefined;
  return sendPage(c, workshopPage({ t, conditions, source }, `/program?variant=${conditions.variant}`));
});
