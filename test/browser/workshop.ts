import { expect } from "./fixtures";

export const SLOWLY = { timeout: 60_000 };
export const choose = (body, top = "") => `${top}\ndef choose(mine, theirs):\n    ${body}\n`;
export const sourceOn = (page) => page.locator("#source").inputValue();

/** As a paste, which is how a whole program usually arrives. */
export async function write(page, source) {
  await page.focus(".cm-content");
  await page.keyboard.press("Control+a");
  await page.locator(".cm-content").evaluate((editor, text) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", text);
    editor.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
  }, source);
}

export async function runTest(page, source, expected) {
  if (source) await write(page, source);
  await page.press(".cm-content", "Control+Enter");
  await expect(page.locator("#test-results")).toContainText(expected, SLOWLY);
}
