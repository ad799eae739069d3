import { DurableObject } from "cloudflare:workers";

// The least that any stored move could cost: one call, one row, and a constant body of the size in the path.

const bodies = new Map<number, string>();

export class Floor extends DurableObject {
  private moves = 0;

  move(size: number): string {
    this.ctx.storage.kv.put("row", ++this.moves);
    if (!bodies.has(size)) bodies.set(size, "x".repeat(size));
    return bodies.get(size) ?? "";
  }
}

export default {
  async fetch(request: Request, env: { FLOORS: DurableObjectNamespace<Floor> }): Promise<Response> {
    const [, room, size] = new URL(request.url).pathname.split("/");
    await request.arrayBuffer();
    return new Response(await env.FLOORS.getByName(room).move(Number(size)));
  },
};
