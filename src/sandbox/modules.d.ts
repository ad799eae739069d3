declare module "*.py" {
  const source: string;
  export default source;
}

declare module "*.guest.js" {
  const source: string;
  export default source;
}

declare module "pyodide/pyodide.asm.mjs" {
  const createModule: import("pyodide").PyodideConfig["createPyodideModule"];
  export default createModule;
}
