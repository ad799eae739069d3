import { readFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";

/** Gives the milliseconds of CPU that the runtime spends on one request. */
export type CpuMeter = (request: () => Promise<unknown>) => Promise<number>;

/**
 * Reads the kernel's account of the thread on which this process's workerd runs every Worker and Durable Object.
 * Null off Linux, or where the kernel keeps no such account.
 */
export function openCpuMeter(): CpuMeter | null {
  const children = readProc(`${process.pid}/task/${process.pid}/children`).split(" ");
  const runtime = children.find((pid) => readProc(`${pid}/comm`) === "workerd");
  if (!runtime || !readProc(`${runtime}/schedstat`)) return null;

  const spent = (): number => Number(readProc(`${runtime}/schedstat`).split(" ")[0]) / 1e6;
  return async (request) => {
    const before = spent();
    await request();
    // The account is only brought up to date when the thread goes to sleep.
    await sleep(2);
    return spent() - before;
  };
}

export function readProc(path: string): string {
  try {
    return readFileSync(`/proc/${path}`, "utf8").trim();
  } catch {
    return "";
  }
}
