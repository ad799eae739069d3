import { type PythonFiles, pythonFrom } from "../../sandbox/python/python";
import { makeWorker } from "../../sandbox/worker";

// Its content security policy, in public/_headers, allows it no request at all, so the page hands it Python's files.

self.onmessage = ({ data: files }: MessageEvent<PythonFiles>) => {
  const listener = makeWorker({ python: pythonFrom(files) }, (message) => postMessage(message));
  self.onmessage = ({ data }) => listener(data);
};
