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

  /** Opens another browser. */
  newVisitor: async ({ browser, baseURL, viewport, locale, javaScriptEnabled, colorScheme, expectedErrors }, use) => {
    const contexts = [];
    const errors = [];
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
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      context.on("weberror", (error) => errors.push(String(error.error())));
      return context.newPage();
    });
    const unexpected = errors.filter((error) => !expectedErrors.some((pattern) => pattern.test(error)));
    for (const context of contexts) await context.close();
    expect(unexpected).toEqual([]);
  },

  page: async ({ newVisitor }, use) => use(await newVisitor()),
});

/** Chromium logs every 4xx answer, including those that carry a friendly message. */
export const REFUSALS = /status of 4\d\d/;
export const OUTAGES = /net::ERR_|Failed to fetch|WebSocket|status of 502|htmx:ws:error/;

export async function expectAccessible(page) {
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target)}`)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Opens a room without going through the lobby. */
export async function openRoom(page, form) {
  const response = await page.request.post("/rooms", { form, maxRedirects: 0 });
  await page.goto(response.headers().location);
  // htmx starts a moment after its script has run.
  await page.locator("#live[data-htmx-powered], #room [data-htmx-powered]").first().waitFor({ state: "attached" });
}

/** Does something that changes the room, and waits until the page shows the change. */
export async function changing(page, action) {
  const room = page.locator("#room");
  const before = await room.getAttribute("data-revision");
  await action();
  await expect(room).not.toHaveAttribute("data-revision", before);
}

export const tap = (page, selector) => changing(page, () => page.click(selector));

export const played = (page) => page.locator(".tally dd").first();

export const isOver = async (page) => (await page.locator("#room").getAttribute("data-status")) === "over";
