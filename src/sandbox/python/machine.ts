import type { PyodideAPI } from "pyodide";

/** CPython's own C functions. Calling them directly needs none of the imports that the guard shuts. */
export type Exports = Record<
  | "PyUnicode_FromString"
  | "PyUnicode_AsUTF8"
  | "PyObject_CallOneArg"
  | "Py_DecRef"
  | "PyErr_Clear"
  | "PyThreadState_GetUnchecked"
  | "PyEval_RestoreThread"
  | "PyUnstable_ThreadState_SetStackProtection"
  | "emscripten_stack_get_current"
  | "emscripten_stack_get_end"
  | "_emscripten_stack_restore"
  | "malloc"
  | "sbrk",
  (...inputs: number[]) => number
> & { memory: WebAssembly.Memory; __indirect_function_table: WebAssembly.Table };

type OpenFile = { shared: object } | null;

export type Internals = PyodideAPI & {
  _module: { _emscripten_resize_heap: (bytes: number) => boolean };
  FS: { streams: OpenFile[]; nextInode: number; currentPath: string };
};

const STANDARD_STREAMS = 3;

/** Above those of Python's own files. */
const FIRST_INODE = 1000;

const copyOf = (file: OpenFile): OpenFile =>
  file && Object.assign(Object.create(Object.getPrototypeOf(file)), file, { shared: { ...file.shared } });

/** All that a program can change: the interpreter's memory, its open files, and the folder that it is in. */
export class Machine {
  private readonly bytes: Uint8Array;
  /** One copy serves every match, so that those of earlier matches do not pile up. Untouched pages cost nothing. */
  private readonly copy: Uint8Array;

  constructor(
    private readonly FS: Internals["FS"],
    private readonly c: Exports,
    private readonly stackPointer: number,
  ) {
    this.bytes = new Uint8Array(c.memory.buffer);
    this.copy = new Uint8Array(this.bytes.length);
  }

  /** For a new match. */
  reset(memory: Uint8Array): void {
    this.c._emscripten_stack_restore(this.stackPointer);
    this.bytes.fill(0, memory.length, this.c.sbrk(0)).set(memory);
    this.FS.streams.length = STANDARD_STREAMS;
    this.FS.nextInode = FIRST_INODE;
  }

  /** Returns a function that puts everything back as it is now. */
  save(): () => void {
    const { FS, c, bytes, copy, stackPointer } = this;
    const end = c.sbrk(0);
    // Between calls the stack holds nothing below its pointer, and it is half of the memory.
    const parts = [
      [0, c.emscripten_stack_get_end()],
      [stackPointer, end],
    ];
    for (const [from, to] of parts) copy.set(bytes.subarray(from, to), from);
    const files = FS.streams.slice(STANDARD_STREAMS).map(copyOf);
    const { currentPath } = FS;
    return () => {
      c._emscripten_stack_restore(stackPointer);
      bytes.fill(0, end, c.sbrk(0));
      for (const [from, to] of parts) bytes.set(copy.subarray(from, to), from);
      FS.streams.splice(STANDARD_STREAMS, Infinity, ...files.map(copyOf));
      FS.currentPath = currentPath;
    };
  }
}
