import { Hono } from "hono";
import { teachPage } from "../views/teach/page";
import { ownClasses } from "./http/codes";
import type { AppEnv } from "./http/context";
import { rememberNewcomer, visitorOf } from "./http/cookies";
import { pageContextOf, sendPage } from "./http/respond";

export const teach = new Hono<AppEnv>();

teach.get("/", async (c) => {
  rememberNewcomer(c, visitorOf(c));
  const hosted = (await ownClasses(c)).filter(({ isHost }) => isHost);
  const asked = c.req.query("class");
  const chosen = asked ? hosted.find(({ classCode }) => classCode === asked) : hosted[0];
  return sendPage(c, teachPage(pageContextOf(c).t, hosted, chosen));
});
