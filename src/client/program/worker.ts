import { type PythonSetup, pythonFrom } from "../../sandbox/python/python";
import { makeWorker } from "../../sandbox/worker";

// Its content security policy, in public/_headers, allows it no request at all, so the page hands it Python's files.
// Given a number of milliseconds in their place, it only ticks.

self.onmessage = ({ data: setup }: MessageEvent<PythonSetup | number>) => {
  if (typeof setup === "number") return setInterval(() => postMessage(null), setup);
  const listener = makeWorker({ python: pythonFrom(setup) }, (message) => postMessage(message));
  self.onmessage = ({ data }) => listener(data);
};
