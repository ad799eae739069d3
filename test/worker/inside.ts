import { runInDurableObject } from "cloudflare:test";
import { env } from "cloudflare:workers";

export const stubOf = (room) => env.ROOMS.getByName(room.split("/")[2]);

export const inStorage = (room, use) => runInDurableObject(stubOf(room), (_room, { storage }) => use(storage));
