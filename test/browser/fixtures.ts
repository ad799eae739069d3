import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { LocalServer } from "../../scripts/harness/launch";

export { expect };

export const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = new LocalServer("Jon");
      await server.start();
      await use(server);
      await server.dispose();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  /** Any console error fails the test, unless the test adds a pattern for it here. */
  expectedErrors: [[], { option: true }],

  /** A test clicks faster than a person, so a click in the same spot as the last would count as its repeat. */
  pausesBeforeClicks: [true, { option: true }],

  /** Opens a page with cookies of its own. */
  newVisitor: async (
    { browser, baseURL, viewport, locale, javaScriptEnabled, colorScheme, expectedErrors, pausesBeforeClicks },
    use,
  ) => {
    const [errors, contexts] = [[], []];
    await use(async (options) => {
      const context = await browser.newContext({
        baseURL,
        viewport,
        locale,
        javaScriptEnabled,
        colorScheme,
        ...options,
      });
      contexts.push(context);
      context.setDefaultTimeout(30_000);
      if (pausesBeforeClicks)
        await context.addInitScript(() =>
          addEventListener("pointerdown", () => document.dispatchEvent(new Event("input"))),
        );

      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      return context.newPage();
    });
    // A context that is closed while a page is navigating can stay open until the browser closes.
    await Promise.race([Promise.all(contexts.map((context) => context.close())), setTimeout(3000)]);
    expect(errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)))).toEqual([]);
  },

  page: async ({ newVisitor }, use) => use(await newVisitor()),
});

/** Chromium logs every 4xx answer, including those that carry a friendly message. */
export const REFUSALS = /status of 4\d\d/;
export const OUTAGES = /net::ERR_|Failed to fetch|WebSocket|status of 502|htmx:ws:error/;

/** The command answers 503 while it starts, so the pages are kept from it until it is ready. */
export async function startAgain(server, pages) {
  for (const page of pages) await page.route("**", (route) => route.abort());
  await server.start();
  for (const page of pages) await page.unrouteAll({ behavior: "wait" });
}

/** It is sent to the page for each check, and takes half as long as the full source. */
const SMALL_AXE = readFileSync("node_modules/axe-core/axe.min.js", "utf8");

export async function expectAccessible(page) {
  // The legacy mode differs only for frames, of which there are none, and opens no second page.
  const { violations } = await new AxeBuilder({ page, axeSource: SMALL_AXE })
    .setLegacyMode()
    .options({ resultTypes: ["violations"] })
    .analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Opens every fold, and finds any text that is clipped, off the screen, or wider than its menu. */
export async function expectNothingCut(page) {
  const cut = await page.evaluate(() => {
    for (const fold of document.querySelectorAll("details:not(#rename, .languages)")) fold.open = true;
    const ruler = document.createElement("canvas").getContext("2d");
    const isCut = (node) => {
      const style = getComputedStyle(node);
      const { left, right } = node.getBoundingClientRect();
      ruler.font = `${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
      // A menu's arrow takes about 16 px.
      const room = node.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight) - 16;
      if (node.options) return [...node.options].some(({ text }) => ruler.measureText(text).width > room);
      if (node.placeholder) return ruler.measureText(node.placeholder).width > room + 16;
      const hasText = [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim());
      const overflows = node.clientWidth > 0 && node.scrollWidth > node.clientWidth + 1;
      return hasText && (overflows || left < -1 || right > innerWidth + 1);
    };
    return [...document.querySelectorAll("body *:not(.unseen, .unseen *, svg *, .heat-map *, #editor *, textarea)")]
      .filter((node) => node.checkVisibility() && isCut(node))
      .map((node) => `${node.tagName} ${node.id} ${node.placeholder ?? node.textContent.slice(0, 60)}`);
  });
  expect.soft(cut, page.url()).toEqual([]);
  expect
    .soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth), page.url())
    .toBeLessThanOrEqual(0);
}

/** Opens a room without going through the lobby. */
export async function openRoom(page, form) {
  const response = await page.request.post("/rooms", { form, maxRedirects: 0 });
  await page.goto(response.headers().location);
  // htmx starts a moment after its script has run.
  await page.locator("#poll[data-htmx-powered]").waitFor({ state: "attached" });
}

/** Does something that changes the room, and waits until the page shows the change. */
export async function changing(page, action) {
  const room = page.locator("[data-revision]");
  const before = await room.getAttribute("data-revision");
  await action();
  await expect(room).not.toHaveAttribute("data-revision", before);
}

/** A press that is meant: one that comes at once, in the same spot as the last, would count as its repeat. */
export async function click(page, selector) {
  await pause(page);
  await page.click(selector);
}

export const pause = (page) => page.evaluate(() => document.dispatchEvent(new Event("input")));

export const tap = (page, selector) => changing(page, () => click(page, selector));

/** Opens the room's menu, and ticks or opens one thing in it. */
export async function fromMenu(page, selector) {
  await click(page, "#menu > summary");
  await click(page, selector);
}

export async function confirm(page, id) {
  await click(page, `#${id}`);
  await tap(page, `#${id}-confirmed`);
}

export const expectPlayed = (page, count) =>
  expect(page.locator("#counters")).toContainText(new RegExp(`(^|· )${count} (games? |parties? )?(played|jouée)`));

export async function joinAs(page, link, name) {
  await page.goto(link);
  await page.fill("#guest-name", name);
  await page.keyboard.press("Enter");
  await expect(page.locator("h1")).toContainText(`${name},`);
}

/** A host and a guest who came by the link, and a spectator who reads French. */
export async function gather(host, newVisitor, form, prepareGuest = (_guest, link) => link) {
  await openRoom(host, { opponent: "friend", ...form });
  const link = await host.locator("#invite-link").inputValue();
  const [guest, watcher] = [await newVisitor(), await newVisitor({ locale: "fr" })];
  await joinAs(guest, await prepareGuest(guest, link), "Ana");
  await watcher.goto(link);
  await expect(host.locator("#presence-1")).toHaveText("online");
  return { guest, watcher };
}

export const isOver = async (page) => (await page.locator("#room").getAttribute("data-status")) === "over";

export async function chooseLanguage(page, name) {
  await page.click(".languages summary");
  await page.getByRole("button", { name }).click();
}
