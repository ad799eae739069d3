import { networkInterfaces } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { ROOT, UsageError, wholeNumberFlag } from "../command";
import { claimDataFolder, sweepRegularly } from "./data-folder";
import { startProxy } from "./proxy";
import { keepRunning } from "./supervisor";

const HELP = `Usage: recess-games [options]
       recess-games contest FOLDER [options]   (see recess-games contest --help)

Serves tic-tac-toe and rock-paper-scissors.

  --name NAME       The name to greet visitors by (default PLAYER_NAME in the environment)
  --port N          The port to listen on (default 8787; 0 picks a free one)
  --ip ADDRESS      The address to listen on (default 127.0.0.1; 0.0.0.0 for a classroom network)
  --data FOLDER     Where rooms are kept (default ./recess-data)
  --rate-limit N    New rooms, lab runs and guessed codes a minute, per address (default 300, 600 and 100)
  --public-url URL  The address that players use, behind a proxy or a tunnel
  --help            Show this text`;

export async function serve(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: {
      name: { type: "string" },
      port: { type: "string", default: "8787" },
      ip: { type: "string", default: "127.0.0.1" },
      data: { type: "string", default: "recess-data" },
      "rate-limit": { type: "string" },
      "public-url": { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return console.log(HELP);

  const { ip, "rate-limit": rateLimit, "public-url": publicUrl } = values;
  const port = wholeNumberFlag("port", values.port, 0, 65_535);
  const options = {
    root: ROOT,
    playerName: values.name ?? process.env.PLAYER_NAME,
    rateLimit: rateLimit === undefined ? undefined : wholeNumberFlag("rate-limit", rateLimit, 1, 1e9),
    publicUrl: publicUrl === undefined ? undefined : parsePublicUrl(publicUrl),
  };
  const folder = await claimDataFolder(resolve(values.data));
  const proxy = await startProxy(ip, port);
  sweepRegularly(folder.path);
  await keepRunning(options, folder, proxy.forwardTo);
  for (const address of addressesOf(ip)) console.log(`Recess is ready on http://${address}:${proxy.port}`);
  if (options.publicUrl) console.log(`Invitations will carry ${options.publicUrl}`);
  console.log(`Rooms are kept in ${folder.path}. Press Ctrl+C to stop.`);
}

function parsePublicUrl(text: string): string {
  const url = URL.parse(text.trim());
  if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
  throw new UsageError(
    `--public-url should be an address with no path, like https://games.example.org, not "${text}".`,
  );
}

/** The addresses that others can type. */
function addressesOf(ip: string): string[] {
  if (ip !== "0.0.0.0" && ip !== "::") return [ip.includes(":") ? `[${ip}]` : ip];
  const interfaces = Object.values(networkInterfaces()).flatMap((entries) => entries ?? []);
  return interfaces.filter(({ family }) => family === "IPv4").map(({ address }) => address);
}
