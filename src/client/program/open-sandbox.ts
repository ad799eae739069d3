import pythonSizes from "../../../build/python-sizes.json";
import vocabulary from "../../../build/vocabulary.json";
import type { StoredProgram } from "../../engine/contest/program";
import { pythonEntry } from "../../engine/contest/program";
import type { MatchConditions } from "../../engine/contest/program-player";
import type { Conditions } from "../../engine/contest/settings";
import { range, sum } from "../../engine/numbers";
import { SandboxError } from "../../sandbox/problem";
import type { PythonSetup } from "../../sandbox/python/python";
import { Sandbox, type StartThread, WATCH_MS, type Watch } from "../../sandbox/sandbox";
import type { Side } from "../../sandbox/worker";
import { fill } from "../../views/contest/advice";
import { t } from "./words";

/** A download that brings nothing for this long has failed. */
const STALLED_MS = 30_000;

/** An iPad calls itself a Mac, and only its touch screen gives it away. */
const IS_IOS =
  /iPad|iPhone|iPod/.test(navigator.userAgent) || (/Mac/.test(navigator.userAgent) && navigator.maxTouchPoints > 1);

/** The words that a program may return are the same as under the command, whatever the page's language. */
export function matchConditions(conditions: Conditions, programSeed: MatchConditions["programSeed"]): MatchConditions {
  return { ...conditions, programSeed, vocabulary };
}

/** The cause, in words, of a failure to open the sandbox or to play in it. */
export function whyNoPython(error: unknown): string {
  const { problem, message } = error instanceof SandboxError ? error : new SandboxError("unknown", String(error));
  return fill(t.contest.noPython[problem], t.format.isolate(message));
}

async function downloadPython(onProgress: (share: number) => void): Promise<Omit<PythonSetup, "isIos">> {
  const download = new AbortController();
  let timer = setTimeout(() => download.abort(), STALLED_MS);
  let received = 0;
  async function bytesOf(name: keyof typeof pythonSizes): Promise<ArrayBuffer> {
    const { body } = await fetch(`/assets/python/${name}`, { signal: download.signal });
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        clearTimeout(timer);
        timer = setTimeout(() => download.abort(), STALLED_MS);
        received += chunk.length;
        onProgress(received / sum(Object.values(pythonSizes)));
        stream.enqueue(chunk);
      },
    });
    const bytes = await new Response(body?.pipeThrough(counter)).arrayBuffer();
    // A school's filter can answer with a page of its own.
    if (bytes.byteLength !== pythonSizes[name]) throw new Error(`${name} did not arrive.`);
    return bytes;
  }
  try {
    const [wasm, library] = await Promise.all([bytesOf("pyodide.asm.wasm"), bytesOf("python_stdlib.zip")]);
    return { wasm, library };
  } catch (error) {
    download.abort();
    throw new SandboxError("download", String(error));
  } finally {
    clearTimeout(timer);
  }
}

const startWorker = (): Worker => new Worker("/assets/sandbox.js", { type: "module" });

function threadsWith(setup: PythonSetup): StartThread {
  return (onMessage) => {
    const worker = startWorker();
    worker.onmessage = ({ data }) => onMessage(data);
    // A script that did not arrive gives an event with no message.
    worker.onerror = ({ message }) =>
      onMessage({ type: "failed", problem: message ? "unknown" : "download", detail: message });
    worker.postMessage(setup);
    return { post: (job) => worker.postMessage(job), stop: () => worker.terminate() };
  };
}

/** A hidden page's own timers may run only once a minute, so a worker that plays nothing keeps the time. */
function watchByWorker(): Promise<Watch> {
  const worker = startWorker();
  worker.postMessage(WATCH_MS);
  const watch: Watch = (look) => {
    worker.addEventListener("message", look);
    return () => worker.removeEventListener("message", look);
  };
  return new Promise((resolve, reject) => {
    worker.addEventListener("message", () => resolve(watch), { once: true });
    worker.onerror = ({ message }) => reject(new SandboxError(message ? "oldBrowser" : "download", message));
    setTimeout(() => reject(new SandboxError("download")), STALLED_MS);
  });
}

interface Needs {
  threads: number;
  /** In each match. */
  programs: 1 | 2;
}

let watching: Watch | undefined;
let opened: Promise<Sandbox> | undefined;

async function open({ threads, programs }: Needs, onProgress: (share: number) => void): Promise<Sandbox> {
  if (typeof WebAssembly === "undefined") throw new SandboxError("noWebAssembly");
  // Of all that the sandbox needs, this came last to browsers.
  if (!("toWellFormed" in String.prototype)) throw new SandboxError("oldBrowser");
  const files = await downloadPython(onProgress);
  watching ??= await watchByWorker();
  const sandbox = new Sandbox(threadsWith({ ...files, isIos: IS_IOS }), watching);
  const side = (seat: number): Side =>
    seat < programs ? pythonEntry(String(seat), "choose = lambda mine, theirs: 1") : { id: "random" };
  const conditions = matchConditions({ game: "rps", variant: "classic", rounds: 100 }, 1);
  const starts = range(threads).map(() => sandbox.play({ sides: [side(0), side(1)], conditions, cacheKey: "" }));
  // Threads that did start would keep their memory from the next try.
  if ((await Promise.allSettled(starts)).some(({ status }) => status === "rejected")) sandbox.stop();
  await Promise.all(starts);
  return sandbox;
}

/** The page's one sandbox, once each thread has played a match. After a failure, the next call tries again. */
export function openSandbox(needs: Needs, onProgress: (share: number) => void): Promise<Sandbox> {
  opened ??= open(needs, onProgress).catch((error) => {
    opened = undefined;
    throw error;
  });
  return opened;
}

/** A side of a class's contest is a player's id, or the expert. */
export function sideOf(id: string, programs: StoredProgram[]): Side {
  const program = programs.find((each) => String(each.id) === id);
  return program ? pythonEntry(id, program.source) : { id };
}
