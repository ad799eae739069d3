import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import adapterSource from "../../../engine/contest/adapter.py";
import type { Fault, MatchStart, Reply } from "../../../engine/contest/program";
import type { Pair } from "../../../engine/seats";
import { guardImports } from "./guard";
import matchSource from "./match.py";

// The worker in which pupils' programs run. Its content security policy, in public/_headers, allows it no request at
// all, so the page hands it Python's two files.

export interface PythonFiles {
  wasm: ArrayBuffer;
  library: ArrayBuffer;
}

/** The first request of a match has its start and its source. */
export interface SandboxRequest {
  last: Pair<number>;
  start?: MatchStart;
  source?: string;
  printLimit?: number;
}

export interface SandboxReply {
  reply: Reply;
  printed: string;
  milliseconds: number;
  /** The worker cannot be used again. */
  isBroken?: boolean;
}

/** CPython's own C functions. Calling them directly needs none of the imports that the guard shuts. */
type Exports = Record<
  "PyUnicode_FromString" | "PyUnicode_AsUTF8" | "PyObject_CallOneArg" | "Py_DecRef" | "malloc" | "free",
  (...inputs: number[]) => number
> & { memory: WebAssembly.Memory };

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

async function startPython({ wasm, library }: PythonFiles): Promise<(request: string) => string> {
  let isGuarded = false;
  let exports: WebAssembly.Exports = {};
  self.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_response, imports = {}) => {
    const instantiated = await WebAssembly.instantiate(
      wasm,
      guardImports(imports, () => isGuarded),
    );
    exports = instantiated.instance.exports;
    return instantiated;
  };
  const pyodide = await loadPyodide({
    createPyodideModule,
    indexURL: `${location.origin}/`,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
    env: { PYTHONHASHSEED: "0" },
  });
  pyodide.FS.writeFile("adapter.py", adapterSource);
  const handle: number = pyodide.runPython(`${matchSource}\nid(handle)`);
  const c = exports as Exports;
  const bytes = (): Uint8Array => new Uint8Array(c.memory.buffer);
  const cleanMemory = bytes().slice();
  const streams = (pyodide.FS as unknown as { streams: (Parameters<typeof pyodide.FS.close>[0] | null)[] }).streams;
  isGuarded = true;

  return (request) => {
    if ((JSON.parse(request) as SandboxRequest).start) {
      // Everything that the last program changed is in the memory, or is a file that it left open.
      bytes().fill(0, cleanMemory.length).set(cleanMemory);
      for (const stream of streams.slice(3)) if (stream) pyodide.FS.close(stream);
    }
    const text = encoder.encode(`${request}\0`);
    const buffer = c.malloc(text.length);
    bytes().set(text, buffer);
    const argument = c.PyUnicode_FromString(buffer);
    const result = c.PyObject_CallOneArg(handle, argument);
    // With no memory left, Python cannot even describe its error.
    if (result === 0) throw new RangeError("Python could not answer.");
    const start = c.PyUnicode_AsUTF8(result);
    const reply = decoder.decode(bytes().subarray(start, bytes().indexOf(0, start)));
    c.free(buffer);
    for (const object of [argument, result]) c.Py_DecRef(object);
    return reply;
  };
}

/** As text, which crosses between threads several times faster than an object. Requests come the same way. */
const answer = (reply: SandboxReply): void => postMessage(JSON.stringify(reply));

self.onmessage = async ({ data: files }: MessageEvent<PythonFiles>) => {
  const python = await startPython(files).catch(reportError);
  if (!python) return;
  self.onmessage = ({ data: request }: MessageEvent<string>) => {
    const start = performance.now();
    try {
      const { reply, printed } = JSON.parse(python(request));
      answer({ reply, printed, milliseconds: performance.now() - start });
    } catch (error) {
      const fault: Fault = { kind: error instanceof RangeError ? "memory" : "exited" };
      answer({ reply: { fault }, printed: "", milliseconds: 0, isBroken: true });
    }
  };
  postMessage("ready");
};
