import variant from "@jitl/quickjs-wasmfile-release-sync";
import type { QuickJSHandle, QuickJSWASMModule } from "quickjs-emscripten-core";
import { newQuickJSWASMModuleFromVariant, newVariant, Scope } from "quickjs-emscripten-core";
import { type Entry, MAX_SAID, type MatchStart } from "../../engine/contest/program";
import { LIMITS } from "../../engine/contest/settings";
import type { Interpreter, Meter } from "../meter";
import type { StartRuntime } from "../worker";
import guestSource from "./match.guest.js";

const ROOT = "/hand-in";
const PAGES = 16 * LIMITS.memoryMb;

/** QuickJS's own variables are within these first bytes. It counts on nothing else being zero when it starts. */
const STATIC_BYTES = 16 * 2 ** 20;
const STACK_BYTES = 400_000;

/** QuickJS asks whether to stop once in so many jumps and calls. A call to the host counts for less. */
const STEPS = { check: 10_000, hostCall: 10 };

const FS_MODULE = "export default recessFs; export const { readFileSync } = recessFs;";
const ENDINGS = ["", ".js", ".cjs", ".mjs", ".json", "/index.js"];

/** QuickJS has no files, network or environment of its own. Each match has a new instance of it. */
export function javaScriptFrom(wasm: BufferSource): StartRuntime {
  return async (meter) => {
    const wasmModule = await WebAssembly.compile(wasm);
    // One memory serves every match, since those of earlier matches would pile up. Untouched pages cost nothing.
    const wasmMemory = new WebAssembly.Memory({ initial: PAGES, maximum: PAGES });
    return async (entry, start) => {
      new Uint8Array(wasmMemory.buffer).fill(0, 0, STATIC_BYTES);
      const quickJs = await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmModule, wasmMemory }));
      let scope = new Scope();
      let program: Interpreter;
      return meter.run({
        answer(question) {
          if (question.seed !== undefined) {
            scope.dispose();
            scope = new Scope();
            program = load(quickJs, scope, entry, start, meter);
          }
          return program.answer(question);
        },
        locate: (kind) => program.locate(kind),
      });
    };
  };
}

/** An entry's own files, by the names that its imports give them. */
function filesOf({ files }: Entry): {
  resolve: (from: string, name: string) => string;
  read: (path: string) => string;
} {
  const contents = new Map(files.map(([path, content]) => [`${ROOT}/${path}`, content]));
  return {
    resolve(from, name) {
      const parts = name.startsWith("/") ? [""] : from.split("/").slice(0, -1);
      for (const part of name.split("/")) {
        if (part === "..") parts.pop();
        else if (part !== "." && part !== "") parts.push(part);
      }
      return ENDINGS.map((ending) => parts.join("/") + ending).find((path) => contents.has(path)) ?? name;
    },
    read(path) {
      const content = contents.get(path);
      if (content === undefined) throw new Error(`No file ${path}`);
      return typeof content === "string" ? content : new TextDecoder().decode(content);
    },
  };
}

function load(quickJs: QuickJSWASMModule, scope: Scope, entry: Entry, start: MatchStart, meter: Meter): Interpreter {
  const { resolve, read } = filesOf(entry);
  const runtime = scope.manage(quickJs.newRuntime({ maxStackSizeBytes: STACK_BYTES }));
  runtime.setInterruptHandler(() => meter.count(STEPS.check));
  runtime.setModuleLoader(
    (path) => (/^(node:)?fs$/.test(path) ? FS_MODULE : read(path)),
    (from, name) => resolve(from, name.slice(0, MAX_SAID)),
  );
  const vm = scope.manage(runtime.newContext());
  let said: string | null = null;

  const functions: Record<string, (...texts: string[]) => QuickJSHandle | ReturnType<typeof vm.evalCode> | undefined> =
    {
      print: (text) => void meter.print(text),
      now: () => vm.newNumber(Math.floor(meter.now())),
      random: () => vm.newNumber(meter.random()),
      resolve: (from, name) => vm.newString(resolve(from, name)),
      read: (path) => vm.newString(read(path)),
      script(path) {
        const body = `${read(path).replace(/^#!/, "//")}\n;return typeof choose === "function" && choose`;
        return vm.evalCode(`(function (require, module, exports, __dirname, __filename) {${body}})`, path, {
          type: "global",
        });
      },
      say(text) {
        said = text;
      },
    };
  const host = scope.manage(vm.newObject());
  for (const [name, run] of Object.entries(functions)) {
    const guarded = vm.newFunction(name, (...values) => {
      meter.count(STEPS.hostCall);
      return run(...values.map((value) => vm.getString(value).slice(0, MAX_SAID)));
    });
    vm.setProp(host, name, scope.manage(guarded));
  }

  const text = (value: string): QuickJSHandle => scope.manage(vm.newString(value));
  const begin = scope.manage(vm.evalCode(guestSource, "recess", { type: "global" }).unwrap());
  const given = [host, text(`${ROOT}/${entry.path}`), text(start.parameters.join(", "))];
  const guest = scope.manage(vm.callFunction(begin, vm.undefined, given).unwrap());
  const [answer, describe] = ["answer", "describe"].map((name) => scope.manage(vm.getProp(guest, name)));
  let error = vm.undefined;

  function call(guestFunction: QuickJSHandle, ...values: QuickJSHandle[]): string {
    said = null;
    const called = vm.callFunction(guestFunction, vm.undefined, values);
    const failure = called.error ?? (said === null ? runtime.executePendingJobs().error : undefined);
    // Only being stopped by the meter, or having no memory left, gets past the guest's own catch.
    if (failure) error = failure;
    return said ?? JSON.stringify({ fault: { kind: failure ? "memory" : "input" } });
  }

  return {
    answer: (question) => call(answer, text(JSON.stringify(question))),
    locate: (kind) => call(describe, error, text(kind)),
  };
}
