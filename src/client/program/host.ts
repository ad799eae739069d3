import { SandboxError } from "../../sandbox/problem";
import { whyNoPython } from "./open-sandbox";

// What the host's pages that play programs share.

/** Chromium says roughly how many gigabytes the device has. Each thread is allowed two. */
const { hardwareConcurrency, deviceMemory = 4 } = navigator as Navigator & { deviceMemory?: number };
export const THREADS = Math.max(1, Math.min(4, hardwareConcurrency, Math.floor(deviceMemory / 2)));

/** The server has refused, so trying again would change nothing. Its message is ready to show. */
export class Refusal extends Error {}

export async function request<Answer>(path: string, body?: string): Promise<Answer> {
  const response = await fetch(path, { method: body ? "POST" : "GET", body, headers: { Accept: "application/json" } });
  const answer = await response.json();
  if (response.ok) return answer;
  throw response.status === 429 || response.status >= 500 ? new Error() : new Refusal(answer.error.message);
}

export function whyFailed(error: unknown, whenOffline: string): string {
  if (error instanceof SandboxError) return whyNoPython(error);
  return error instanceof Refusal ? error.message : whenOffline;
}
