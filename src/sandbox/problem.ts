/** Why the sandbox cannot run any program. None of these is a program's fault. */
export type Problem = "download" | "noWebAssembly" | "oldBrowser" | "memory" | "silent" | "unknown";

/** Its message is the platform's own, if there was one. */
export class SandboxError extends Error {
  constructor(
    readonly problem: Problem,
    detail = "",
  ) {
    super(detail);
  }
}

/** What an error that was thrown while an interpreter started comes to. */
export function problemOf(error: unknown): Problem {
  if (error instanceof SandboxError) return error.problem;
  if (typeof WebAssembly === "undefined") return "noWebAssembly";
  // Chromium and Safari throw a RangeError. Firefox says "out of memory", with errors of several types.
  if (error instanceof RangeError || /out of memory/i.test(String(error))) return "memory";
  return error instanceof WebAssembly.CompileError ? "oldBrowser" : "unknown";
}
