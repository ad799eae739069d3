import { expect, test } from "../browser/fixtures";

test("the command serves the workshop with nothing from anywhere else, and its sandbox may make no request", async ({
  server,
  page,
}) => {
  const origins = new Set();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(`${server.url}/program`);
  await page.click("#test");
  await expect(page.locator("#ladder > li")).toHaveCount(10, { timeout: 60_000 });
  expect([...origins]).toEqual([server.url]);
  const { "content-security-policy": policy } = (await page.request.get(`${server.url}/assets/sandbox.js`)).headers();
  expect(policy).toBe("default-src 'none'; script-src 'wasm-unsafe-eval'");
});
