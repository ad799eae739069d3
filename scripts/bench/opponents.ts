import { measureCube } from "./cube";
import { runParts } from "./parts";
import { measureRpsExpert } from "./rps-expert";
import { measureAgainstUct, measureUltimate } from "./ultimate";

await runParts("bench:opponents", {
  rps: measureRpsExpert,
  cube: measureCube,
  ultimate: measureUltimate,
  uct: () => measureAgainstUct(30_000, 75),
  "long-uct": () => measureAgainstUct(100_000, 60),
});
