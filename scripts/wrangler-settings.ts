import { appendFileSync, readFileSync } from "node:fs";

// Wrangler takes these settings only from its environment or a .env file. Owners keep tokens in such files, so git
// ignores them all, and this adds whichever settings are missing.

const FILE = ".env.local";
const SETTINGS = {
  "X_LOCAL_EXPLORER=false": "The local explorer would show every room to anyone who can reach the port.",
  "CLOUDFLARE_LOAD_DEV_VARS_FROM_DOT_ENV=false": "Otherwise a token in .env would become a variable of the Worker.",
  "CLOUDFLARE_CF_FETCH_ENABLED=false": "No call to Cloudflare on starting.",
  "WRANGLER_HIDE_BANNER=true": "No check for a newer wrangler.",
};

const present = readFileSync(FILE, { encoding: "utf8", flag: "a+" });
for (const [setting, why] of Object.entries(SETTINGS))
  if (!present.includes(setting.split("=")[0])) appendFileSync(FILE, `\n# ${why}\n${setting}\n`);

// Wrangler reads the file before it runs the build, so a first build comes too late for that run.
if (process.env.WRANGLER_COMMAND === "dev" && process.env.X_LOCAL_EXPLORER === undefined) {
  console.error(`Wrangler started without the safe settings, which are now in ${FILE}. Start it again.`);
  process.exit(1);
}
