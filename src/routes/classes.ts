import { Hono } from "hono";
import { hostLinkPage } from "../views/class/host-link";
import { listPage } from "../views/class/page";
import { claimPage } from "../views/parts/claim";
import { tournamentPath } from "../views/paths";
import { askClass, readTournament } from "./http/codes";
import type { AppEnv } from "./http/context";
import { rememberNewcomer } from "./http/cookies";
import { callOf, kindWanted, pageContextOf, sendFile, sendPage } from "./http/respond";

/** The addresses of a class as a whole, at any of its tournaments' codes. */
export const classes = new Hono<AppEnv>();

classes.get("/:id/class", async (c) => {
  const wanted = c.req.query("format")?.toLowerCase() === "csv" ? "csv" : kindWanted(c) === "json" ? "json" : "html";
  const list = await askClass(c, (object, call) => object.list(call, wanted));
  if (wanted === "csv") return sendFile(c, `recess-${list.code}-class`, "csv", list.text);
  if (wanted === "json") return c.body(list.text, 200, { "Content-Type": "application/json" });
  return sendPage(c, listPage(pageContextOf(c).t, list));
});

classes.get("/:id/claim", async (c) => {
  const call = { ...callOf(c), wantsLatest: true };
  const token = c.req.query("token");
  rememberNewcomer(c, call.visitor);
  const { code, hostToken, classCode } = await readTournament(c, call);
  if (token) return sendPage(c, claimPage(pageContextOf(c).t, tournamentPath(code), token, "trophy"));
  return hostToken
    ? sendPage(c, hostLinkPage(pageContextOf(c), { code, classCode, hostToken }))
    : c.redirect(tournamentPath(code), 303);
});

classes.post("/:id/delete", async (c) => {
  await askClass(c, (object, call) => object.delete(call));
  return kindWanted(c) === "json" ? c.json({ isDeleted: true }) : c.redirect("/lobby", 303);
});
