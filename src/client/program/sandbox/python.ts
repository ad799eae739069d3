import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import adapterSource from "../../../engine/contest/adapter.py";
import type { MatchStart } from "../../../engine/contest/program";
import type { Pair } from "../../../engine/seats";
import { guardImports } from "./guard";
import matchSource from "./match.py";

/** The first request of a match has its start and its source. */
interface PythonRequest {
  last: Pair<number>;
  start?: MatchStart;
  source?: string;
  printLimit?: number;
}

/** Asks a program for one throw, and returns match.py's JSON. After it has thrown an error, it cannot be used again. */
export type Python = (request: PythonRequest) => string;

/** CPython's own C functions. Calling them directly needs none of the imports that the guard shuts. */
type Exports = Record<
  "PyUnicode_FromString" | "PyUnicode_AsUTF8" | "PyObject_CallOneArg" | "Py_DecRef" | "malloc" | "free",
  (...inputs: number[]) => number
> & { memory: WebAssembly.Memory };

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** An interpreter with a memory of its own. Start one at a time, since Pyodide is handed its files through globals. */
export async function startPython(module: WebAssembly.Module, library: ArrayBuffer): Promise<Python> {
  let isGuarded = false;
  let exports: WebAssembly.Exports = {};
  self.fetch = async () => new Response(library);
  WebAssembly.instantiateStreaming = async (_response, imports = {}) => {
    const instance = await WebAssembly.instantiate(
      module,
      guardImports(imports, () => isGuarded),
    );
    exports = instance.exports;
    return { instance, module };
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
    if (request.start) {
      // Everything that the last program changed is in the memory, or is a file that it left open.
      bytes().fill(0, cleanMemory.length).set(cleanMemory);
      for (const stream of streams.slice(3)) if (stream) pyodide.FS.close(stream);
    }
    const text = encoder.encode(`${JSON.stringify(request)}\0`);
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
