import { measureBrowserContest } from "./browser-contest";
import { measureCommand } from "./command";
import { measureContest } from "./contest";
import { measureFirstMove } from "./first-move";
import { measureBesideUltimate, measureGivingWay } from "./giving-way";
import { measureLanguages } from "./languages";
import { measureLongRoom, measureMoves, measurePush } from "./moves";
import { runParts } from "./parts";
import { withRig } from "./rig";
import { measureRoutes } from "./routes";
import { measureTournament } from "./tournament";

await runParts("bench", {
  moves: measureMoves,
  command: () => withRig(measureCommand),
  languages: measureLanguages,
  push: () => withRig(measurePush),
  "long-room": () => withRig(measureLongRoom),
  routes: () => withRig(measureRoutes),
  tournament: measureTournament,
  "giving-way": measureGivingWay,
  ultimate: measureBesideUltimate,
  contest: measureContest,
  python: measureBrowserContest,
  "first-move": measureFirstMove,
});
