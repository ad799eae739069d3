import { RoomObject } from "../../../src/objects/room";
import { TournamentObject } from "../../../src/objects/tournament";
import { app } from "../../../src/routes/app";
import type { Bindings, Remote } from "../../../src/routes/http/context";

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
  async fetch(
    request: Request,
    env: Omit<Bindings, "ROOMS" | "TOURNAMENTS"> & {
      TOURNAMENTS: { getByName(code: string): Remote<Tournament> };
      ROOMS: { getByName(id: string): Remote<Room> };
    },
  ): Promise<Response> {
    const [, route, id] = new URL(request.url).pathname.split("/");
    if (route === "meter") return Response.json({ calls, ...(await env.ROOMS.getByName(id).meter()) });
    if (route === "tournament-meter") return Response.json(await env.TOURNAMENTS.getByName(id).meter());
    const getByName = (name: string): Remote<Room> =>
      new Proxy(env.ROOMS.getByName(name), {
        get(stub, method) {
          calls++;
          return (...inputs: unknown[]) => Reflect.apply(Reflect.get(stub, method), stub, inputs);
        },
      });
    return app.fetch(request, { ...env, ROOMS: { getByName } });
  },
};
