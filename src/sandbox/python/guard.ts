import { range } from "../../engine/numbers";
import type { Meter } from "../meter";

// WebAssembly can do nothing but call the functions that it imports. Once the guard is on, Python keeps only those that
// read its own files, and the meter stands in for its clock, its randomness and its output.

const ALWAYS_ALLOWED =
  /^(environ_|clock_res_get|emscripten_get_heap_max|_(tzset|timegm|mktime|localtime|gmtime)_js|_PyEM_Trampoline|__syscall_(l?stat64|newfstatat|faccessat|getcwd|readlinkat|getuid))/;
const ON_OPEN_FILES = /^(fd_(close|read|pread|seek|fdstat_get)|__syscall_(fcntl64|fstat64|getdents64|ioctl))$/;

/** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. */
const WRITING_FLAGS = 1 | 2 | 64 | 512;
const NOT_PERMITTED = 63;

/** CPython checks for signals once in so many turns of a loop or calls of a function. Any other import counts as much. */
const STEPS_PER_IMPORT = 51;

type Import = (...inputs: number[]) => number;

interface Guard {
  isOn: () => boolean;
  meter: Meter;
  memory: () => ArrayBuffer;
}

function isAllowed(name: string): (inputs: number[]) => boolean {
  if (name === "__syscall_openat") return ([, , flags]) => (flags & WRITING_FLAGS) === 0;
  // The three standard streams outlast a match, so they are left alone.
  if (ON_OPEN_FILES.test(name)) return ([descriptor]) => descriptor > 2;
  const isAlways = ALWAYS_ALLOWED.test(name);
  return () => isAlways;
}

/** Python turns an error number into an OSError or a MemoryError. Any other call ends the program. */
function refusalOf(name: string): number {
  // Told that it cannot wait for JavaScript, `time.sleep` watches the clock instead, and so takes steps.
  if (name === "emscripten_resize_heap" || name === "can_run_sync_js") return 0;
  if (name.startsWith("__syscall_")) return -NOT_PERMITTED;
  if (name.startsWith("fd_")) return NOT_PERMITTED;
  throw new Error(`${name} is not allowed here`);
}

const decoder = new TextDecoder();

/** These are in place from the start, so that every interpreter begins with the same memory. */
function standIns({ meter, memory }: Guard): Partial<Record<string, Import>> {
  return {
    _Py_CheckEmscriptenSignals_Helper: () => 0,
    emscripten_date_now: () => meter.now(),
    emscripten_get_now: () => meter.now(),
    clock_time_get(_clock, _precision, result) {
      new DataView(memory()).setBigInt64(result, BigInt(Math.round(meter.now() * 1e3)) * 1000n, true);
      return 0;
    },
    random_get(start, length) {
      const bytes = new Uint8Array(memory(), start, length);
      for (let index = 0; index < length; index++) bytes[index] = 256 * meter.random();
      return 0;
    },
    fd_write(descriptor, vectors, count, result) {
      if (descriptor !== 1 && descriptor !== 2) return NOT_PERMITTED;
      const view = new DataView(memory());
      let written = 0;
      for (const index of range(Math.min(count, 2))) {
        const [start, length] = [0, 4].map((offset) => view.getUint32(vectors + 8 * index + offset, true));
        if (meter.hasRoomToPrint) meter.print(decoder.decode(new Uint8Array(memory(), start, Math.min(length, 2000))));
        written += length;
      }
      view.setUint32(result, written, true);
      return 0;
    },
  };
}

export function guardImports(imports: WebAssembly.Imports, guard: Guard): WebAssembly.Imports {
  const [guarded, ours] = [{ ...imports }, standIns(guard)];
  for (const module of Object.keys(imports).filter((name) => !name.startsWith("GOT."))) {
    guarded[module] = { ...imports[module] };
    for (const [name, real] of Object.entries(imports[module])) {
      if (typeof real !== "function") continue;
      const [standIn, allows] = [ours[name], isAllowed(name)];
      // Only some engines need the trampoline, so counting it would make the steps differ between them.
      const steps = name.startsWith("_PyEM_Trampoline") ? 0 : STEPS_PER_IMPORT;
      guarded[module][name] = (...inputs: number[]) => {
        if (steps > 0 && guard.meter.count(steps)) throw new Error("The program was stopped.");
        if (standIn) return standIn(...inputs);
        return !guard.isOn() || allows(inputs) ? real(...inputs) : refusalOf(name);
      };
    }
  }
  return guarded;
}
