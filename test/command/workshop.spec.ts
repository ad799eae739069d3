import { expect, test } from "../browser/fixtures";

test("the command serves the workshop with nothing from anywhere else, and its sandbox may make no request", async ({
  server,
  page,
}) => {
  const origins = new Set();
  page.context().on("request", (request) => origins.add(new URL(request.url()).origin));
  await page.goto(`${server.url}/program`);
  await page.click("#test");
  await expect(page.locator("#step")).toBeVisible({ timeout: 60_000 });
  const wasm = await page.request.get(`${server.url}/assets/python/pyodide.asm.wasm`);
  expect(wasm.headers()["content-encoding"]).toBe("gzip");
  expect([...origins]).toEqual([server.url]);
  const { "content-security-policy": policy } = (await page.request.get(`${server.url}/assets/sandbox.js`)).headers();
  expect(policy).toBe("default-src 'none'; script-src 'wasm-unsafe-eval'");
});
