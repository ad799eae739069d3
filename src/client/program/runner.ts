import pythonSizes from "../../../build/python-sizes.json";
import type { Attempt, ContestConditions } from "../../engine/contest/play";
import { idOf } from "../../engine/contest/play";
import type { Fault } from "../../engine/contest/program";
import { BROWSER_LIMITS } from "../../engine/contest/settings";
import { sum } from "../../engine/numbers";
import type { Pair, Seat } from "../../engine/seats";
import { mapPair } from "../../engine/seats";
import type { SandboxRequest, SandboxSetup, SandboxSide, WorkerMessage } from "./sandbox/worker";

const { firstThrowMs, throwMs, printed: printLimit } = BROWSER_LIMITS;
const WATCH_EVERY_MS = 100;

/** The page keeps the files, for the worker that replaces a broken one. */
export async function downloadPython(onProgress: (share: number) => void): Promise<Omit<SandboxSetup, "seats">> {
  let received = 0;
  async function download(name: keyof typeof pythonSizes): Promise<ArrayBuffer> {
    const { ok, body } = await fetch(`/assets/python/${name}`);
    if (!ok || !body) throw new Error(`${name} did not arrive.`);
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        received += chunk.length;
        onProgress(received / sum(Object.values(pythonSizes)));
        stream.enqueue(chunk);
      },
    });
    return new Response(body.pipeThrough(counter)).arrayBuffer();
  }
  const [wasm, library] = await Promise.all([download("pyodide.asm.wasm"), download("python_stdlib.zip")]);
  return { wasm, library };
}

export interface SandboxMatch extends Attempt {
  printed: string;
  /** The round in which it ended, counting from 1. */
  lastRound: number;
}

/** All that is known of a match whose worker had to be stopped. */
function timedOut(pairing: Pair<SandboxSide>, lateSeat: Seat, limitMs: number): Attempt {
  const fault: Fault = { kind: "timeout", detail: String(limitMs / 1000) };
  return {
    sides: mapPair(pairing, idOf),
    wins: [0, 0],
    throws: ["", ""],
    faults: mapPair(pairing, (_side, seat) => (seat === lateSeat ? fault : null)),
    plays: [undefined, undefined],
  };
}

/** One worker, which plays one match at a time. A program that hangs or breaks it costs a new one. */
export class Sandbox {
  private worker: Promise<Worker>;

  constructor(private readonly setup: SandboxSetup) {
    this.worker = this.startWorker();
  }

  get ready(): Promise<unknown> {
    return this.worker;
  }

  async play(pairing: Pair<SandboxSide>, conditions: ContestConditions): Promise<SandboxMatch> {
    const worker = await this.worker;
    let printed = "";
    let throwing: { seat: Seat; round: number; since: number } | undefined;
    return new Promise((resolve) => {
      const finish = (attempt: Attempt, isBroken: boolean): void => {
        clearInterval(watch);
        worker.onmessage = null;
        if (isBroken) {
          worker.terminate();
          this.worker = this.startWorker();
        }
        resolve({ ...attempt, printed, lastRound: throwing?.round ?? 1 });
      };
      // One timer for all throws, since setting one for each costs more than most throws do.
      const watch = setInterval(() => {
        const limitMs = throwing?.round === 1 ? firstThrowMs : throwMs;
        if (throwing && performance.now() - throwing.since > limitMs)
          finish(timedOut(pairing, throwing.seat, limitMs), true);
      }, WATCH_EVERY_MS);
      worker.onmessage = ({ data }) => {
        const message: WorkerMessage = JSON.parse(data);
        if ("attempt" in message) finish(message.attempt, message.isBroken);
        else if ("printed" in message) printed = (printed + message.printed).slice(0, printLimit);
        else throwing = { ...message, since: performance.now() };
      };
      worker.postMessage({ pairing, conditions } satisfies SandboxRequest);
    });
  }

  private startWorker(): Promise<Worker> {
    return new Promise((resolve, reject) => {
      const worker = new Worker("/assets/sandbox.js", { type: "module" });
      worker.onmessage = () => resolve(worker);
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(this.setup);
    });
  }
}
