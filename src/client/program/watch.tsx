import type { ContestPrograms } from "../../engine/contest/program";
import { replay } from "../../engine/contest/replay";
import { mapPair, otherSeat, type Pair } from "../../engine/seats";
import { SandboxError } from "../../sandbox/problem";
import type { Watched } from "../../views/contest/replay";
import { Progress } from "../../views/contest/results";
import { byId, closest } from "../page";
import { matchConditions, openSandbox, sideOf, whyNoPython } from "./open-sandbox";
import { closeReplay, openReplay } from "./replay";
import { show, t } from "./words";

// After a contest, a pupil watches the stored opening of a match. The host has the programs, and plays all of it again.

type Match = Omit<Watched, "turns"> & { sides: Pair<string>; wins: Pair<number>; opening?: string };

/** As much of a match as can be shown, and if it is not the whole, why the host cannot have that. */
type Found = { record?: string; whyNotWhole?: string };

const { watching: words } = t.contest;
let latest = new AbortController();

async function playAgain(path: string, { sides, wins, opening }: Match, signal: AbortSignal): Promise<Found> {
  const onProgress = (share?: number): void => show("replay", <Progress label={t.contest.loading} share={share} />);
  try {
    onProgress();
    const sandbox = await openSandbox({ threads: 1, programs: 2 }, onProgress);
    const response = await fetch(`${path}/programs`, { signal });
    const { programs, conditions, programSeed }: ContestPrograms = await response.json();
    show("replay", <Progress label={words.playingAgain} />);
    const match = {
      sides: mapPair(sides, (id) => sideOf(id, programs)),
      conditions: matchConditions(conditions, programSeed),
      cacheKey: path,
    };
    const { record, wins: winsNow } = await sandbox.play(match, { signal });
    // Another version of Recess may have had other dice, or another expert.
    const isSame = record.startsWith(opening ?? "") && String(winsNow) === String(wins);
    return isSame ? { record } : { record: opening, whyNotWhole: words.differs };
  } catch (error) {
    return { record: opening, whyNotWhole: error instanceof SandboxError ? whyNoPython(error) : words.noPrograms };
  }
}

document.addEventListener("click", async (event) => {
  const { match: json, hostOf } = closest(event, "[data-match]")?.dataset ?? {};
  if (!json) return;
  const match: Match = JSON.parse(json);
  const { conditions, seat, wins, opening } = match;
  latest.abort();
  latest = new AbortController();
  const { signal } = latest;
  closeReplay();
  const { record, whyNotWhole }: Found = hostOf ? await playAgain(hostOf, match, signal) : { record: opening };
  if (signal.aborted) return;
  if (!record) return show("replay", <p class="alert">{whyNotWhole}</p>);

  const turns = replay(conditions, record);
  openReplay({ ...match, turns });
  if (turns.filter(({ outcome }) => outcome !== null).length < conditions.rounds) {
    const onlyOpening = words.onlyOpening(t.format.score(wins[seat], wins[otherSeat(seat)]));
    const note = Object.assign(document.createElement("p"), { id: "only-opening", role: "status" });
    note.append([onlyOpening, whyNotWhole].filter(Boolean).join(" "));
    byId("replay")?.prepend(note);
  }
  byId("replay")?.scrollIntoView({ block: "nearest" });
});

// On the projector, the match between the best two plays by itself.
const final = byId("replay")?.dataset.final;
if (final) {
  const { conditions, names, record }: Pick<Match, "conditions" | "names"> & { record: string } = JSON.parse(final);
  openReplay({ conditions, names, seat: 0, turns: replay(conditions, record) });
}
