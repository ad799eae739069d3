import { join } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder with `wrangler.toml`, `public/` and `dist/`. The command is built into dist/. */
export const ROOT = fileURLToPath(new URL("..", import.meta.url));

export function shipped(path: string): string {
  return join(ROOT, path);
}
