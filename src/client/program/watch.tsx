import type { ContestPrograms } from "../../engine/contest/program";
import { replay } from "../../engine/contest/replay";
import { mapPair, type Pair } from "../../engine/seats";
import type { Sandbox } from "../../sandbox/sandbox";
import type { Watched } from "../../views/contest/replay";
import { Progress } from "../../views/contest/results";
import { byId, closest } from "../page";
import { matchConditions, openSandbox, sideOf } from "./open-sandbox";
import { closeReplay, openReplay } from "./replay";
import { show, t } from "./words";

// After a contest, a pupil watches the stored opening of a match. The host has the programs, and plays all of it again.

type Match = Omit<Watched, "turns"> & { sides: Pair<string>; opening?: string };

let sandbox: Promise<Sandbox> | undefined;

async function playAgain(path: string, { sides }: Match): Promise<string> {
  const onProgress = (share?: number): void => show("replay", <Progress label={t.contest.loading} share={share} />);
  onProgress();
  sandbox ??= openSandbox({ threads: 1, programs: 2 }, onProgress).catch((error) => {
    // The next press tries again.
    sandbox = undefined;
    throw error;
  });
  const started = await sandbox;
  const { programs, conditions, programSeed }: ContestPrograms = await (await fetch(`${path}/programs`)).json();
  const { record } = await started.play({
    sides: mapPair(sides, (id) => sideOf(id, programs)),
    conditions: matchConditions(conditions, programSeed),
    cacheKey: path,
  });
  return record;
}

document.addEventListener("click", async (event) => {
  const { match: json, hostOf } = closest(event, "[data-match]")?.dataset ?? {};
  if (!json) return;
  const match: Match = JSON.parse(json);
  closeReplay();
  const record = (hostOf && (await playAgain(hostOf, match).catch(() => ""))) || match.opening;
  if (!record) return show("replay", <p class="alert">{t.contest.notDownloaded}</p>);
  openReplay({ ...match, turns: replay(match.conditions, record) });
  byId("replay")?.scrollIntoView({ block: "nearest" });
});
