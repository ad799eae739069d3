import { BROWSER_LIMITS } from "../../../engine/contest/settings";

// WebAssembly can do nothing but call the functions that it imports. Once the guard is on, Python keeps only those that
// read the clock, the standard library's files and random bytes, or grow its memory up to the limit.

const ALWAYS_ALLOWED =
  /^(environ_|clock_|random_get|emscripten_(date_now|get_now|get_heap_max)|_(tzset|timegm|mktime|localtime|gmtime)_js|_Py_CheckEmscriptenSignals|_PyEM_Trampoline|__syscall_(l?stat64|newfstatat|faccessat|getcwd|readlinkat|getuid))/;
const ON_OPEN_FILES = /^(fd_(close|read|pread|seek|fdstat_get)|__syscall_(fcntl64|fstat64|getdents64|ioctl))$/;

/** O_WRONLY, O_RDWR, O_CREAT and O_TRUNC. */
const WRITING_FLAGS = 1 | 2 | 64 | 512;
const NOT_PERMITTED = 63;

function isAllowed(name: string): (inputs: number[]) => boolean {
  if (name === "emscripten_resize_heap") return ([bytes]) => bytes >>> 0 <= BROWSER_LIMITS.memoryMb * 2 ** 20;
  if (name === "__syscall_openat") return ([, , flags]) => (flags & WRITING_FLAGS) === 0;
  // The three standard streams outlast a match, so they are left alone.
  if (ON_OPEN_FILES.test(name)) return ([descriptor]) => descriptor > 2;
  const isAlways = ALWAYS_ALLOWED.test(name);
  return () => isAlways;
}

/** Python turns an error number into an OSError or a MemoryError. Any other call ends the program. */
function refusalOf(name: string): number {
  // Told that it cannot wait for JavaScript, `time.sleep` watches the clock instead.
  if (name === "emscripten_resize_heap" || name === "can_run_sync_js") return 0;
  if (name.startsWith("__syscall_")) return -NOT_PERMITTED;
  if (name.startsWith("fd_")) return NOT_PERMITTED;
  throw new Error(`${name} is not allowed here`);
}

export function guardImports(imports: WebAssembly.Imports, isOn: () => boolean): WebAssembly.Imports {
  const guarded = { ...imports };
  for (const module of Object.keys(imports).filter((name) => !name.startsWith("GOT."))) {
    guarded[module] = { ...imports[module] };
    for (const [name, real] of Object.entries(imports[module])) {
      const allows = isAllowed(name);
      if (typeof real === "function")
        guarded[module][name] = (...inputs: number[]) =>
          !isOn() || allows(inputs) ? real(...inputs) : refusalOf(name);
    }
  }
  return guarded;
}
