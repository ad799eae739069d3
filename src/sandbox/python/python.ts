import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Entry, MAX_SAID } from "../../engine/contest/program";
import { LIMITS } from "../../engine/contest/settings";
import type { Meter } from "../meter";
import type { Runtime, StartRuntime } from "../worker";
import { PYTHON_FILES, startMessage } from "./files";
import { guardImports } from "./guard";
import startSource from "./start.py";

export interface PythonFiles {
  wasm: BufferSource;
  library: BufferSource;
}

/** CPython's own C functions. Calling them directly needs none of the imports that the guard shuts. */
type Exports = Record<
  | "PyUnicode_FromString"
  | "PyUnicode_AsUTF8"
  | "PyObject_CallOneArg"
  | "Py_DecRef"
  | "PyErr_Clear"
  | "PyThreadState_GetUnchecked"
  | "PyEval_RestoreThread"
  | "PyUnstable_ThreadState_SetStackProtection"
  | "emscripten_stack_get_current"
  | "_emscripten_stack_restore"
  | "malloc"
  | "sbrk",
  (...inputs: number[]) => number
> & { memory: WebAssembly.Memory };

/** The first interpreter, just before any program ran. Every match starts from this memory. */
interface Clean {
  snapshot: Uint8Array;
  memory: Uint8Array;
  stackPointer: number;
  /** The addresses of the thread's state, of recess_match.handle, and of a buffer for its argument. */
  thread: number;
  handle: number;
  buffer: number;
}

const ROOT = "/hand-in";
const BUFFER_BYTES = 8192;

/** Python's recursion ends here, before any browser's own stack does, and so at the same depth in all. */
const STACK_BYTES = 200_000;

const [encoder, decoder] = [new TextEncoder(), new TextDecoder()];

/** Each interpreter has a memory of its own. Start one at a time, since Pyodide is handed its files through globals. */
export function pythonFrom({ wasm, library }: PythonFiles): StartRuntime {
  let module: WebAssembly.Module | undefined;
  let clean: Clean | undefined;
  return async (meter) => {
    const compiled = module ?? (await WebAssembly.compile(wasm));
    module = compiled;
    let isOn = false;
    let c = {} as Exports;
    globalThis.fetch = async () => new Response(library);
    WebAssembly.instantiateStreaming = async (_response, imports = {}) => {
      const guard = { isOn: () => isOn, meter, memory: () => c.memory.buffer };
      const instance = await WebAssembly.instantiate(compiled, guardImports(imports, guard));
      c = instance.exports as Exports;
      return { instance, module: compiled };
    };
    const pyodide = await loadPyodide({
      createPyodideModule,
      indexURL: `${location.origin}/`,
      lockFileContents: JSON.stringify({ info, packages: {} }),
      jsglobals: {},
      env: { PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "1" },
      // Starting from the first one's snapshot takes a tenth of the time.
      ...(clean ? { _loadSnapshot: clean.snapshot } : { _makeSnapshot: true }),
    });
    for (const [name, source] of PYTHON_FILES) pyodide.FS.writeFile(name, source);
    clean ??= prepare(pyodide, c);
    // All at once, so that the limit does not depend on what ran before. Pages that are never touched cost nothing.
    (pyodide as unknown as Internals)._module._emscripten_resize_heap(LIMITS.memoryMb * 2 ** 20);
    // A read from these would give other bytes each time.
    for (const device of ["/dev/random", "/dev/urandom"]) pyodide.FS.unlink(device);
    pyodide.FS.mkdir(ROOT);
    pyodide.FS.mount(pyodide.FS.filesystems.MEMFS, {}, ROOT);
    isOn = true;
    return runtimeOf(pyodide, c, clean, meter);
  };
}

interface Internals {
  _module: { _emscripten_resize_heap: (bytes: number) => boolean };
  FS: { streams: (Parameters<PyodideAPI["FS"]["close"]>[0] | null)[] };
}

function prepare(pyodide: PyodideAPI, c: Exports): Clean {
  const snapshot = pyodide.makeMemorySnapshot();
  const handle: number = pyodide.runPython(startSource);
  // This turns on CPython's checks for signals, which the guard counts.
  pyodide.setInterruptBuffer(new Int32Array(1));
  const [buffer, stackPointer] = [c.malloc(BUFFER_BYTES), c.emscripten_stack_get_current()];
  const thread = c.PyThreadState_GetUnchecked();
  c.PyUnstable_ThreadState_SetStackProtection(thread, stackPointer - STACK_BYTES, STACK_BYTES);
  return {
    snapshot,
    memory: new Uint8Array(c.memory.buffer).slice(0, c.sbrk(0)),
    stackPointer,
    thread,
    handle,
    buffer,
  };
}

function runtimeOf(pyodide: PyodideAPI, c: Exports, clean: Clean, meter: Meter): Runtime {
  const { FS } = pyodide;
  const bytes = new Uint8Array(c.memory.buffer);
  const buffer = bytes.subarray(clean.buffer, clean.buffer + BUFFER_BYTES);

  /** Everything that the last program changed is in the memory, or is a file that it left open. */
  function reset({ path, files }: Entry): void {
    c._emscripten_stack_restore(clean.stackPointer);
    bytes.fill(0, clean.memory.length, c.sbrk(0)).set(clean.memory);
    for (const stream of (pyodide as unknown as Internals).FS.streams.slice(3)) if (stream) FS.close(stream);
    FS.unmount(ROOT);
    FS.mount(FS.filesystems.MEMFS, {}, ROOT);
    const folderOf = (file: string): string => `${ROOT}/${file}`.replace(/\/[^/]*$/, "");
    for (const [file, content] of files) {
      FS.mkdirTree(folderOf(file));
      FS.writeFile(`${ROOT}/${file}`, content);
    }
    FS.chdir(folderOf(path));
  }

  function send(text: string): string {
    buffer[encoder.encodeInto(text, buffer).written] = 0;
    const argument = c.PyUnicode_FromString(clean.buffer);
    const result = c.PyObject_CallOneArg(clean.handle, argument);
    // With no memory left, Python cannot even describe its error.
    if (result === 0) return JSON.stringify({ fault: { kind: "memory" } });
    const start = c.PyUnicode_AsUTF8(result);
    const said = bytes.subarray(start, start + MAX_SAID);
    const reply = decoder.decode(said.subarray(0, Math.max(0, said.indexOf(0))));
    c.Py_DecRef(argument);
    c.Py_DecRef(result);
    return reply;
  }

  return (entry, start) => {
    let hasStarted = false;
    return meter.run({
      answer(question) {
        if (!hasStarted) {
          reset(entry);
          send(startMessage(entry, start, ROOT));
          hasStarted = true;
        }
        return send(JSON.stringify(question));
      },
      locate(kind) {
        // The stopped program's frames are still in the memory. If it was printing or sleeping, it had let go of the GIL.
        if (c.PyThreadState_GetUnchecked() === 0) c.PyEval_RestoreThread(clean.thread);
        c.PyErr_Clear();
        return send(JSON.stringify({ locate: kind }));
      },
    });
  };
}
