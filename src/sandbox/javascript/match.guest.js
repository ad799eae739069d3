// Runs inside QuickJS before a pupil's program, as recess_match.py does in Python. Its value is this function.
// `host` has all that the program can reach outside: print, now, random, resolve, read, script and say.
(host, path, parameters) => {
  const show = (value) => (typeof value === "object" ? JSON.stringify(value) : String(value));
  const print = (...values) => host.print(`${values.map(show).join(" ").slice(0, 500)}\n`);
  globalThis.console = new Proxy({}, { get: () => print });
  globalThis.performance = { now: host.now };
  // A program must not reach the real Date, which has the real time.
  const RealDate = Date;
  const { construct } = Reflect;
  globalThis.Date = function (...given) {
    if (!new.target) return String(new RealDate(host.now()));
    return construct(RealDate, given.length > 0 ? given : [host.now()], new.target);
  };
  Object.assign(Date, { prototype: RealDate.prototype, parse: RealDate.parse, UTC: RealDate.UTC, now: host.now });
  Date.prototype.constructor = Date;
  Math.random = host.random;

  // The name lets the host's stand-in for the module `fs` reach it.
  globalThis.recessFs = { readFileSync: (name) => host.read(host.resolve(path, String(name))) };

  const modules = new Map();
  function runScript(file) {
    const module = { exports: {} };
    modules.set(file, module);
    const require = (name) => {
      if (/^(node:)?fs$/.test(name)) return recessFs;
      const found = host.resolve(file, name);
      if (found.endsWith(".json")) return JSON.parse(host.read(found));
      return (modules.get(found) ?? runScript(found)).exports;
    };
    module.declared = host.script(file)(require, module, module.exports, file.replace(/\/[^/]*$/, ""), file);
    return module;
  }

  /** A plain script need not export its function. A module must. */
  async function load() {
    try {
      host.script(path);
    } catch {
      const exported = await import(path);
      return exported.choose ?? exported.default;
    }
    const { declared, exports } = runScript(path);
    return declared || (exports?.choose ?? exports);
  }

  let choose;
  let plays;
  const lists = [[], []];
  const say = (said) => host.say(JSON.stringify({ plays, ...said }));

  async function answer({ args, append }) {
    choose ??= await load();
    if (typeof choose !== "function") return say({ fault: { kind: "noExport" } });
    plays = `choose(${parameters})`;
    if (!args && !append) return say({});
    if (append?.length) for (const index of [0, 1]) lists[index].push(append[index]);
    // In QuickJS, toSpliced copies a list many times faster than slice does.
    let value = choose(...(args ?? lists.map((list) => list.toSpliced())));
    if (value instanceof Promise) value = await value;
    if (value === undefined || value === null) return say({ fault: { kind: "nothingReturned", detail: `${value}` } });
    const isPair = Array.isArray(value) && value.length === 2 && value.every(Number.isInteger);
    const answer = typeof value === "string" ? value.slice(0, 40) : isPair || Number.isInteger(value) ? value : null;
    say({ answer, shown: String(JSON.stringify(value)).slice(0, 60) });
  }

  let lastError;
  function describe(error = lastError, stoppedBy = null) {
    lastError = error;
    const detail = String(error).slice(0, 200);
    const [, file, line] = /\/hand-in\/([^\n]+?):(\d+)/.exec(String(error?.stack).slice(0, 2000)) ?? [];
    const [, missing] = /^Error: No file (.*)/.exec(detail) ?? [];
    const isFull = error === null || /^InternalError: (out of memory|string too long)/.test(detail);
    const kind = isFull ? "memory" : /^\w+Error: stack overflow/.test(detail) ? "recursion" : "error";
    const fault = missing ? { kind: "module", detail: missing } : { kind, detail };
    say({ fault: { ...(stoppedBy ? { kind: stoppedBy } : fault), file, line: Number(line) || undefined } });
  }

  return { answer: (text) => void answer(JSON.parse(text)).catch(describe), describe };
};
