import { readFileSync } from "node:fs";
import { parentPort, workerData } from "node:worker_threads";
import { javaScriptFrom } from "../../sandbox/javascript/javascript";
import { makeWorker, type StartRuntime } from "../../sandbox/worker";
import { packagePath } from "../command";
import { type OwnPython, ownPython } from "./own-python";

// The command's end of the sandbox's thread.

async function guardedPython(): Promise<StartRuntime> {
  // Finding Node, Pyodide would link its files, sockets and processes to the real ones. So it is shown a web worker.
  Reflect.deleteProperty(globalThis, "process");
  Object.assign(globalThis, { self: globalThis, WorkerGlobalScope: Object, location: new URL("http://sandbox/") });
  const { pythonFrom } = await import("../../sandbox/python/python");
  const [wasm, library] = ["pyodide.asm.wasm", "python_stdlib.zip"].map((name) =>
    readFileSync(packagePath(`public/assets/python/${name}`)),
  );
  return pythonFrom({ wasm, library });
}

const own: OwnPython | undefined = workerData;
const languages = {
  python: own ? ownPython(own) : await guardedPython(),
  javascript: javaScriptFrom(readFileSync(packagePath("dist/quickjs.wasm"))),
};
parentPort?.on(
  "message",
  makeWorker(languages, (message) => parentPort?.postMessage(message)),
);
