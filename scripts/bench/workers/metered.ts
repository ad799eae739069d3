import { type Bindings, stubOf } from "../../../src/objects/bindings";
import { ClassObject } from "../../../src/objects/class";
import { RoomObject } from "../../../src/objects/room";
import { app } from "../../../src/routes/app";

// The real app, where `/rows/rooms/ID` and `/rows/tournaments/CODE` say how many rows that object has written.

export { LabObject as Lab } from "../../../src/objects/lab";

function rowsWritten({ sql }: DurableObjectStorage): number {
  return sql.exec<{ rows: number }>("SELECT total_changes() AS rows").one().rows;
}

export class Tournament extends ClassObject {
  rowsWritten(): number {
    return rowsWritten(this.ctx.storage);
  }
}

export class Room extends RoomObject {
  rowsWritten(): number {
    return rowsWritten(this.ctx.storage);
  }
}

export default {
  async fetch(request: Request, env: Bindings): Promise<Response> {
    const [, route, kind, id] = new URL(request.url).pathname.split("/");
    if (route !== "rows") return app.fetch(request, env);
    const objects = (kind === "rooms" ? env.ROOMS : env.TOURNAMENTS) as DurableObjectNamespace<Room | Tournament>;
    return Response.json(await stubOf(objects, id).rowsWritten());
  },
};
