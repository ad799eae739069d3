import { loadPyodide, type PyodideAPI } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import { type Entry, MAX_SAID } from "../../engine/contest/program";
import { LIMITS } from "../../engine/contest/settings";
import { type Meter, START_OF_TIME } from "../meter";
import { SandboxError } from "../problem";
import type { Runtime, StartRuntime } from "../worker";
import { PYTHON_FILES, startMessage } from "./files";
import { guardImports } from "./guard";
import { type Exports, type Internals, Machine } from "./machine";
import startSource from "./start.py";

export interface PythonSetup {
  wasm: BufferSource;
  library: BufferSource;
  isIos?: boolean;
}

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

/** Each `elif` is one level deeper for the compiler, and a beginner's tic-tac-toe can have hundreds. */
const STACK_BYTES_TO_COMPILE = 800_000;

const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * Pyodide's WebAssembly trampoline has crashed Safari on iOS 18 (Pyodide's issues 5428 and 5670). It falls back on one in
 * JavaScript if that module does not compile, and has no option for it.
 */
function refuseWasmTrampoline(): void {
  WebAssembly.Module = new Proxy(WebAssembly.Module, {
    construct(Module, [bytes]) {
      if (decoder.decode(bytes).includes("trampoline_call")) throw new WebAssembly.CompileError();
      return new Module(bytes);
    },
  });
}

/** Each interpreter has a memory of its own. Start one at a time, since Pyodide is handed its files through globals. */
export function pythonFrom({ wasm, library, isIos }: PythonSetup): StartRuntime {
  let module: WebAssembly.Module | undefined;
  let clean: Clean | undefined;
  if (isIos) refuseWasmTrampoline();
  // Pyodide dates its files by this clock.
  Date.now = () => START_OF_TIME;
  return async (meter) => {
    const compiled = module ?? (await WebAssembly.compile(wasm));
    module = compiled;
    let isOn = false;
    let c = {} as Exports;
    const guard = {
      isOn: () => isOn,
      meter,
      memory: () => c.memory.buffer,
      functions: () => c.__indirect_function_table,
    };
    const pyodide = await new Promise<PyodideAPI>((resolve, reject) => {
      globalThis.fetch = async () => new Response(library);
      WebAssembly.instantiateStreaming = async (_response, imports = {}) => {
        const instance = await WebAssembly.instantiate(compiled, guardImports(imports, guard)).catch(reject);
        // Pyodide would only log the failure, and never settle.
        if (!instance) return new Promise(() => {});
        c = instance.exports as Exports;
        return { instance, module: compiled };
      };
      loadPyodide({
        createPyodideModule,
        indexURL: `${location.origin}/`,
        lockFileContents: JSON.stringify({ info, packages: {} }),
        jsglobals: {},
        env: { PYTHONHASHSEED: "0", PYTHONUNBUFFERED: "1" },
        // Starting from the first one's snapshot takes a tenth of the time.
        ...(clean ? { _loadSnapshot: clean.snapshot } : { _makeSnapshot: true }),
      }).then(resolve, reject);
    });
    const { FS, _module } = pyodide as Internals;
    for (const [name, source] of PYTHON_FILES) FS.writeFile(name, source);
    clean ??= prepare(pyodide, c);
    // All at once, so that the limit does not depend on what ran before. Pages that are never touched cost nothing.
    if (!_module._emscripten_resize_heap(LIMITS.memoryMb * 2 ** 20)) throw new SandboxError("memory");
    // A read from these would give other bytes each time, or reach the real console.
    for (const device of ["random", "urandom", "tty", "tty1", "stdin", "stdout", "stderr"]) FS.unlink(`/dev/${device}`);
    FS.symlink("/dev/null", "/dev/stdin");
    FS.mkdir(ROOT);
    FS.mount(FS.filesystems.MEMFS, {}, ROOT);
    isOn = true;
    return runtimeOf(pyodide as Internals, c, clean, meter);
  };
}

function prepare(pyodide: PyodideAPI, c: Exports): Clean {
  const snapshot = pyodide.makeMemorySnapshot();
  const handle: number = pyodide.runPython(startSource);
  // This turns on CPython's checks for signals, which the guard counts.
  pyodide.setInterruptBuffer(new Int32Array(1));
  const buffer = c.malloc(BUFFER_BYTES);
  const stackPointer = c.emscripten_stack_get_current();
  const thread = c.PyThreadState_GetUnchecked();
  const memory = new Uint8Array(c.memory.buffer).slice(0, c.sbrk(0));
  return { snapshot, memory, stackPointer, thread, handle, buffer };
}

function runtimeOf({ FS }: Internals, c: Exports, clean: Clean, meter: Meter): Runtime {
  const bytes = new Uint8Array(c.memory.buffer);
  const buffer = bytes.subarray(clean.buffer, clean.buffer + BUFFER_BYTES);
  const machine = new Machine(FS, c, clean.stackPointer);

  function limitStack(size: number): void {
    c.PyUnstable_ThreadState_SetStackProtection(clean.thread, clean.stackPointer - size, size);
  }

  function mount({ path, files }: Entry): void {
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
    let restore: (() => void) | undefined;
    function begin(): void {
      machine.reset(clean.memory);
      mount(entry);
      limitStack(STACK_BYTES_TO_COMPILE);
      send(startMessage(entry, start, ROOT));
      limitStack(STACK_BYTES);
      hasStarted = true;
    }
    return meter.run({
      answer(question) {
        if (!hasStarted) meter.uncounted(begin);
        // Every move on a board starts from what the top of the file left.
        if ("args" in question) {
          meter.uncounted(() => {
            if (restore) restore();
            else restore = machine.save();
          });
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
