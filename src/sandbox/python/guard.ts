import { range } from "../../engine/numbers";
import { type Meter, NotAllowed } from "../meter";

// WebAssembly can do nothing but call the functions that it imports. Once the guard is on, Python keeps only those that
// read its own files, and the meter stands in for its clock, its randomness and its output.

const ALWAYS_ALLOWED =
  /^(environ_|clock_res_get|emscripten_get_heap_max|_(timegm|gmtime)_js|__syscall_(l?stat64|newfstatat|faccessat|getcwd|chdir|readlinkat|getuid))/;
const ENDS_PROGRAM = /^(exit|proc_exit|_abort_js|__assert_fail)$/;
const ON_OPEN_FILES = /^(fd_(close|pread|seek|fdstat_get)|__syscall_(fcntl64|fstat64|getdents64|ioctl))$/;

/** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. */
const WRITING_FLAGS = 1 | 2 | 64 | 512;
const NOT_PERMITTED = 63;

/** Where tm_isdst and tm_gmtoff are in a `struct tm`, in bytes. */
const TIME_ZONE_FIELDS = { at: 32, length: 8 };

/** CPython checks for signals once in so many turns of a loop or calls of a function. Any other import counts as much. */
const STEPS_PER_IMPORT = 51;

type Import = (...inputs: number[]) => number;

interface Guard {
  isOn: () => boolean;
  meter: Meter;
  memory: () => ArrayBuffer;
  functions: () => WebAssembly.Table;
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
  // Beginners clear the screen with `os.system`. The command fails, and the program goes on.
  if (name.startsWith("__syscall_") || name === "_emscripten_system") return -NOT_PERMITTED;
  if (name.startsWith("fd_")) return NOT_PERMITTED;
  throw ENDS_PROGRAM.test(name) ? new Error(name) : new NotAllowed(name);
}

const decoder = new TextDecoder();

/** These are in place from the start, so that every interpreter begins with the same memory. */
function standIns({ meter, memory }: Guard, real: Record<string, Import>): Partial<Record<string, Import>> {
  return {
    // Local time is UTC.
    _tzset_js(secondsWest, hasSummerTime, ...names) {
      for (const at of [secondsWest, hasSummerTime]) new DataView(memory()).setInt32(at, 0);
      for (const at of names) new Uint8Array(memory()).set(new TextEncoder().encode("UTC\0"), at);
      return 0;
    },
    _localtime_js(time, parts) {
      new Uint8Array(memory(), parts + TIME_ZONE_FIELDS.at, TIME_ZONE_FIELDS.length).fill(0);
      return real._gmtime_js(time, parts);
    },
    _mktime_js: real._timegm_js,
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
    fd_read(descriptor, vectors, count, result) {
      if (descriptor > 2) return real.fd_read(descriptor, vectors, count, result);
      // Nobody is there to type, so the input is at its end.
      new DataView(memory()).setUint32(result, 0);
      return 0;
    },
    fd_write(descriptor, vectors, count, result) {
      if (descriptor !== 1 && descriptor !== 2) return NOT_PERMITTED;
      const view = new DataView(memory());
      let written = 0;
      for (const index of range(Math.min(count, 2))) {
        const start = view.getUint32(vectors + 8 * index, true);
        const length = view.getUint32(vectors + 8 * index + 4, true);
        if (meter.hasRoomToPrint) meter.print(decoder.decode(new Uint8Array(memory(), start, Math.min(length, 2000))));
        written += length;
      }
      view.setUint32(result, written, true);
      return 0;
    },
  };
}

/**
 * Some engines, Node 20 among them, send every call of a built-in Python function through this import. It takes no
 * steps, so that they are the same in all engines. Pyodide's own looks the function up each time, which is slow.
 */
function trampoline({ functions }: Guard): Import {
  const known = new Map<number, Import>();
  return (address, first, second, third) => {
    const target = known.get(address);
    if (target) return target(first, second, third);
    known.set(address, functions().get(address));
    return functions().get(address)(first, second, third);
  };
}

export function guardImports(imports: WebAssembly.Imports, guard: Guard): WebAssembly.Imports {
  const guarded = { ...imports };
  const ours = standIns(guard, imports.env as Record<string, Import>);
  for (const module of Object.keys(imports).filter((name) => !name.startsWith("GOT."))) {
    guarded[module] = { ...imports[module] };
    for (const [name, real] of Object.entries(imports[module])) {
      if (typeof real !== "function") continue;
      const standIn = ours[name];
      const allows = isAllowed(name);
      guarded[module][name] = (...inputs: number[]) => {
        if (guard.meter.count(STEPS_PER_IMPORT)) throw new Error("The program was stopped.");
        if (standIn) return standIn(...inputs);
        return !guard.isOn() || allows(inputs) ? real(...inputs) : refusalOf(name);
      };
    }
  }
  guarded.env._PyEM_TrampolineCall_JS = trampoline(guard);
  return guarded;
}
