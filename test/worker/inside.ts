import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";
import { onTestFinished, vi } from "vitest";

export const stubOf = (room) => env.ROOMS.getByName(room.split("/")[2]);

export const inStorage = (room, use) => runInDurableObject(stubOf(room), (_room, { storage }) => use(storage));

/** Moves the clock on, and stops it there until the end of the test. Alarms still have to be run by hand. */
export function skip(milliseconds) {
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + milliseconds });
  onTestFinished(() => vi.useRealTimers());
}
