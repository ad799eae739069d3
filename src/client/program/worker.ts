import { problemOf } from "../../sandbox/problem";
import { type PythonSetup, pythonFrom } from "../../sandbox/python/python";
import { makeWorker, type WorkerMessage } from "../../sandbox/worker";

// Its content security policy, in public/_headers, allows it no request at all, so the page hands it Python's files.
// Given a number of milliseconds in their place, it only ticks.

const post = (message: WorkerMessage): void => postMessage(message);

// Some of Pyodide's failures to start reach nobody who is waiting for it.
self.onunhandledrejection = (event) => {
  event.preventDefault();
  post({ type: "failed", problem: problemOf(event.reason), detail: String(event.reason) });
};

self.onmessage = ({ data: setup }: MessageEvent<PythonSetup | number>) => {
  if (typeof setup === "number") return setInterval(() => postMessage(null), setup);
  const listener = makeWorker({ python: pythonFrom(setup) }, post);
  self.onmessage = ({ data }) => listener(data);
};
