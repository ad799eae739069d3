import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { loadPyodide, version } from "pyodide";

const SANDBOX = "src/sandbox/python";
const KEPT = `build/python-library-${version}.zip`;

/** Python's standard library, with the modules that every start imports compiled. That more than halves the start. */
export async function pythonLibrary(): Promise<Buffer> {
  if (!existsSync(KEPT)) {
    const pyodide = await loadPyodide();
    for (const name of readdirSync(SANDBOX).filter((name) => name.startsWith("recess_")))
      pyodide.FS.writeFile(name, readFileSync(`${SANDBOX}/${name}`));
    for (const path of [`${SANDBOX}/start.py`, "scripts/compile_library.py"])
      pyodide.runPython(readFileSync(path, "utf8"));
    mkdirSync("build", { recursive: true });
    writeFileSync(KEPT, pyodide.FS.readFile("compiled.zip"));
  }
  return readFileSync(KEPT);
}
