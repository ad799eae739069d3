import type { Bindings, Remote } from "../../../src/objects/bindings";
import { stubOf } from "../../../src/objects/bindings";
import { RoomObject } from "../../../src/objects/room";
import { TournamentObject } from "../../../src/objects/tournament";
import { app } from "../../../src/routes/app";

// The real app with meters on. `/meter/:id` reads them.

export { LabObject as Lab } from "../../../src/objects/lab";

function rowsWritten({ sql }: DurableObjectStorage): number {
  return sql.exec<{ rows: number }>("SELECT total_changes() AS rows").one().rows;
}

export class Tournament extends TournamentObject {
  meter(): { rows: number } {
    return { rows: rowsWritten(this.ctx.storage) };
  }
}

export class Room extends RoomObject {
  meter(): { rows: number; bytes: number; databaseBytes: number } {
    let arrayBytes = 0;
    const text = JSON.stringify(this.ctx.storage.kv.get("room"), (_key, value: unknown) => {
      if (!ArrayBuffer.isView(value)) return value;
      arrayBytes += value.byteLength;
      return null;
    });
    const rows = rowsWritten(this.ctx.storage);
    return { rows, bytes: text.length + arrayBytes, databaseBytes: this.ctx.storage.sql.databaseSize };
  }
}

let calls = 0;

export default {
  async fetch(request: Request, env: Bindings): Promise<Response> {
    const rooms = env.ROOMS as DurableObjectNamespace<Room>;
    const tournaments = env.TOURNAMENTS as DurableObjectNamespace<Tournament>;
    const [, route, id] = new URL(request.url).pathname.split("/");
    if (route === "meter") return Response.json({ calls, ...(await stubOf(rooms, id).meter()) });
    if (route === "tournament-meter") return Response.json(await stubOf(tournaments, id).meter());
    const getByName = (name: string): Remote<Room> =>
      new Proxy(stubOf(rooms, name), {
        get(stub, method) {
          calls++;
          return (...inputs: unknown[]) => Reflect.apply(Reflect.get(stub, method), stub, inputs);
        },
      });
    return app.fetch(request, { ...env, ROOMS: { getByName } });
  },
};
