import * as v from "valibot";
import pythonSizes from "../../../build/python-sizes.json";
import type { Fault, MatchStart, Reply, RunningProgram } from "../../engine/contest/program";
import { FAULT } from "../../engine/contest/results";
import { BROWSER_LIMITS } from "../../engine/contest/settings";
import { sum } from "../../engine/numbers";
import { NONE } from "../../engine/rps/history";
import type { PythonFiles, SandboxReply, SandboxRequest } from "./sandbox/worker";

const { firstThrowMs, throwMs, meanThrowMs, printed: printLimit } = BROWSER_LIMITS;

/** Downloads Python once for all of a page's workers. */
export async function downloadPython(onProgress: (share: number) => void): Promise<PythonFiles> {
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

/** A program can rewrite the Python that answers for it, so nothing in a reply is taken on trust. */
const REPLY = v.fallback(
  v.union([v.object({ throw: v.string(), plays: v.optional(v.string()) }), v.object({ fault: FAULT })]),
  { fault: { kind: "exited" } },
);

const WATCH_EVERY_MS = 100;

/** One worker, which runs one program at a time. A program that hangs or breaks it costs a new one. */
export class Sandbox {
  /** What the program in the current match has printed. */
  printed = "";
  private worker: Promise<Worker>;
  private awaited?: { since: number; limitMs: number; resolve: (reply: SandboxReply) => void };

  constructor(private readonly files: PythonFiles) {
    this.worker = this.startWorker();
    // One timer for all throws, since setting one for each costs more than most throws do.
    setInterval(() => this.giveUpIfLate(), WATCH_EVERY_MS);
  }

  get ready(): Promise<unknown> {
    return this.worker;
  }

  run(source: string, start: MatchStart): RunningProgram {
    let timeLeft = firstThrowMs + meanThrowMs * start.rounds;
    this.printed = "";
    const ask = async (...last: [number, number]): Promise<Reply> => {
      const isFirst = last[0] === NONE;
      const answer = await this.send(
        isFirst ? { last, start, source, printLimit } : { last },
        isFirst ? firstThrowMs : throwMs,
      );
      this.printed = (this.printed + answer.printed).slice(0, printLimit);
      timeLeft -= answer.milliseconds;
      if (timeLeft < 0) return { fault: { kind: "tooSlow", detail: String(meanThrowMs) } };
      return v.parse(REPLY, answer.reply);
    };
    return { ask, stop: () => {} };
  }

  private async send(request: SandboxRequest, limitMs: number): Promise<SandboxReply> {
    const worker = await this.worker;
    const answer = await new Promise<SandboxReply>((resolve) => {
      this.awaited = { since: performance.now(), limitMs, resolve };
      worker.postMessage(JSON.stringify(request));
    });
    this.awaited = undefined;
    if (answer.isBroken) {
      worker.terminate();
      this.worker = this.startWorker();
    }
    return answer;
  }

  private giveUpIfLate(): void {
    if (!this.awaited || performance.now() - this.awaited.since < this.awaited.limitMs) return;
    const fault: Fault = { kind: "timeout", detail: String(this.awaited.limitMs / 1000) };
    this.awaited.resolve({ reply: { fault }, printed: "", milliseconds: 0, isBroken: true });
  }

  private startWorker(): Promise<Worker> {
    return new Promise((resolve, reject) => {
      const worker = new Worker("/assets/sandbox.js", { type: "module" });
      worker.onmessage = () => {
        worker.onmessage = ({ data }) => this.awaited?.resolve(JSON.parse(data));
        resolve(worker);
      };
      worker.onerror = ({ message }) => reject(new Error(message));
      worker.postMessage(this.files);
    });
  }
}
