import { playRoundRobin } from "../../../src/engine/lab/round-robin";
import { finish } from "../../../src/engine/work";

// A round robin that never gives way, to compare the lab's with.

export default {
  fetch(request: Request): Response {
    const { searchParams } = new URL(request.url);
    const [rounds, seed] = ["rounds", "seed"].map((name) => Number(searchParams.get(name)));
    return Response.json(finish(playRoundRobin({ variant: "classic", rounds, seed, mine: null })));
  },
};
