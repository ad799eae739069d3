import { Client } from "../../scripts/harness/client";
import { expect, test } from "../browser/fixtures";
import { firefox, webkit } from "./drivers";

for (const [name, launch] of Object.entries({ Firefox: firefox, WebKit: webkit })) {
  test(`${name} plays every game, shows a friend's pushed move, and runs Python`, async ({ server }) => {
    const browser = await launch();
    const find = (selector) => `document.querySelector(${JSON.stringify(selector)})`;
    const sees = (selector, text = "", timeout = 15_000) =>
      expect
        .poll(() => browser.evaluate(`${find(selector)}?.textContent ?? 0`).catch(() => 0), { timeout })
        .toEqual(expect.stringContaining(text));
    async function tap(selector) {
      await sees(selector);
      // After any input, a tap does not count as a repeat of the last.
      await browser.evaluate('document.dispatchEvent(new Event("input"))');
      await browser.click(selector);
    }
    const styleOf = (selector, property) => browser.evaluate(`getComputedStyle(${find(selector)}).${property}`);

    try {
      await browser.goto(server.url);
      await sees("#heading", "Welcome Jon");
      await tap("#play-rps");
      await tap("#throw-paper");
      await sees("body:not(.shaking) #status", "You chose paper.");
      await tap("#stop");
      await sees("#farewell", "Goodbye Jon");

      await tap("#to-lobby");
      await tap("#play-tictactoe");
      await tap("#cell-11");
      await sees("#status", "You played centre. Computer played");
      expect(await styleOf(".to-move b", "textDecorationLine")).toBe("underline");
      await tap("#resign");
      await tap("#resign-confirmed");
      await sees(".ending.loss", "Computer wins!");

      await browser.goto(`${server.url}/lobby`);
      await tap("#play-ultimate");
      await tap("#cell-44");
      await sees("#status", "You played row 4, column 4. Computer played");

      const host = new Client(server.url);
      const room = await host.open("game=tictactoe&opponent=friend");
      await browser.goto(server.url + room);
      await tap("#join");
      await expect.poll(async () => (await host.json(room)).connected).toEqual([false, true]);
      await host.expect(`${room}/move`, "move=00");
      await sees("#status", "Jon played top left.");
      await tap("#cell-22");
      await expect.poll(async () => (await host.json(room)).board).toBe("X.......O");

      await browser.goto(`${server.url}/program?game=tictactoe`);
      await sees(".cm-content", "def choose");
      await tap("#test");
      await sees("#test-results", "A star!", 90_000);
      await tap("#play-against");
      await tap("#duel #cell-11");
      await sees("#duel #cell-00.taken");
    } finally {
      await browser.close();
    }
  });
}
