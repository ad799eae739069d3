import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

// Playwright drives only its own builds of these browsers. These are the system's, behind the same few calls.

export async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.FIREFOX_PATH ?? "/usr/bin/firefox-esr",
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    click: (selector) => page.click(selector),
    evaluate: (expression) => page.evaluate(expression),
    close: () => browser.close(),
  };
}

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

export async function webkit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  async function call(path, body, method = "POST") {
    const response = await fetch(`http://127.0.0.1:${port}/session${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  await expect(() => fetch(`http://127.0.0.1:${port}/status`)).toPass({ timeout: 30_000 });

  const triplet = readdirSync("/usr/lib").find((folder) => folder.endsWith("-linux-gnu"));
  const folder = readdirSync(`/usr/lib/${triplet}`).find((name) => name.startsWith("webkit2gtk-"));
  const options = { binary: `/usr/lib/${triplet}/${folder}/MiniBrowser`, args: ["--automation"] };
  const { sessionId: id } = await call("", { capabilities: { alwaysMatch: { "webkitgtk:browserOptions": options } } });
  return {
    goto: (url) => call(`/${id}/url`, { url }),
    async click(value) {
      const [element] = Object.values(await call(`/${id}/element`, { using: "css selector", value }));
      await call(`/${id}/element/${element}/click`, {});
    },
    evaluate: (expression) => call(`/${id}/execute/sync`, { script: `return ${expression}`, args: [] }),
    async close() {
      await call(`/${id}`, undefined, "DELETE");
      process.kill(-driver.pid);
    },
  };
}
