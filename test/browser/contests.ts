import { Client } from "../../scripts/harness/client";
import { SLOWLY } from "./workshop";

export const AS_JSON = { headers: { Accept: "application/json" } };
export const jsonOf = async (page, path) => (await page.request.get(path, AS_JSON)).json();

export async function openContest(host, server, form, programs) {
  const { code } = await (
    await host.request.post("/tournaments", { form: { mode: "programs", ...form }, ...AS_JSON })
  ).json();
  const path = `/tournaments/${code}`;
  for (const [name, source] of Object.entries(programs)) {
    const pupil = new Client(server.url);
    await pupil.expect(`${path}/join`, `name=${name}`);
    await pupil.expect(`${path}/program`, `source=${encodeURIComponent(source)}`);
  }
  return path;
}

/** Each core would start a Python of its own. */
export const withOneCore = (page) =>
  page.addInitScript(() => Object.defineProperty(navigator, "hardwareConcurrency", { value: 1 }));

/** The page loads itself again once it has sent the results, and a pushed podium can show just before that. */
export async function podiumOn(page) {
  await page.locator('script[src*="watch"]').waitFor({ state: "attached", ...SLOWLY });
  await page.waitForLoadState();
}
