import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { LocalServer } from "../../scripts/harness/launch";
import { expect, test } from "../browser/fixtures";

test("the command opens a data folder that the first release wrote, and plays on", async ({ playwright }) => {
  const fixture = "test/fixtures/data-folder-1";
  const { cookie, json } = JSON.parse(readFileSync(join(fixture, "expected.json"), "utf8"));
  const server = new LocalServer();
  cpSync(fixture, join(server.folder, "recess-data"), { recursive: true });
  await server.start();
  const extraHTTPHeaders = { cookie, accept: "application/json" };
  const host = await playwright.request.newContext({ baseURL: server.url, extraHTTPHeaders });
  expect(await (await host.get(`/rooms/${json.id}`)).json()).toMatchObject(json);
  const next = await host.post(`/rooms/${json.id}/move`, { form: { move: "rock" } });
  expect((await next.json()).tally.played).toBe(3);
  await server.dispose();
});
