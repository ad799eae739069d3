import pythonSizes from "../../../build/python-sizes.json";
import vocabulary from "../../../build/vocabulary.json";
import type { StoredProgram } from "../../engine/contest/program";
import { pythonEntry } from "../../engine/contest/program";
import type { MatchConditions } from "../../engine/contest/program-player";
import type { Conditions } from "../../engine/contest/settings";
import { range, sum } from "../../engine/numbers";
import type { PythonFiles } from "../../sandbox/python/python";
import { Sandbox } from "../../sandbox/sandbox";
import type { Side } from "../../sandbox/worker";

/** The words that a program may return are the same as under the command, whatever the page's language. */
export function matchConditions(conditions: Conditions, programSeed: number): MatchConditions {
  return { ...conditions, programSeed, vocabulary };
}

/** Python did not arrive, as opposed to a browser that cannot run it. */
export class DownloadError extends Error {}

async function downloadPython(onProgress: (share: number) => void): Promise<PythonFiles> {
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
  const [wasm, library] = await Promise.all([download("pyodide.asm.wasm"), download("python_stdlib.zip")]).catch(() => {
    throw new DownloadError();
  });
  return { wasm, library };
}

/** Resolves once each thread has played a match, with as many programs in it as will be needed. */
export async function openSandbox(
  { threads, programs }: { threads: number; programs: 1 | 2 },
  onProgress: (share: number) => void,
): Promise<Sandbox> {
  const files = await downloadPython(onProgress);
  const sandbox = new Sandbox((onMessage) => {
    const worker = new Worker("/assets/sandbox.js", { type: "module" });
    worker.onmessage = ({ data }) => onMessage(data);
    worker.onerror = ({ message }) => onMessage({ type: "failed", message });
    worker.postMessage(files);
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  });
  const side = (seat: number): Side =>
    seat < programs ? pythonEntry("", "choose = lambda mine, theirs: 1") : { id: "random" };
  const conditions = matchConditions({ game: "rps", variant: "classic", rounds: 100, seed: 1 }, 1);
  await Promise.all(range(threads).map(() => sandbox.play({ sides: [side(0), side(1)], conditions, cacheKey: "" })));
  return sandbox;
}

/** A side of a class's contest is a player's id, or the expert. */
export function sideOf(id: string, programs: StoredProgram[]): Side {
  const program = programs.find((each) => String(each.id) === id);
  return program ? pythonEntry(id, program.source) : { id };
}
