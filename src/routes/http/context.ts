import type { Context } from "hono";
import type { LanguageVariables } from "hono/language";
import type { LabObject } from "../../objects/lab";
import type { Secrets } from "../../objects/owner";
import type { RoomObject } from "../../objects/room";
import type { TournamentObject } from "../../objects/tournament";

/** A Durable Object's methods, called from afar. Cloudflare's own stub type would turn our pairs into plain arrays. */
export type Remote<Methods> = {
  [Name in keyof Methods]: Methods[Name] extends (...inputs: infer Inputs) => infer Output
    ? (...inputs: Inputs) => Promise<Awaited<Output>>
    : never;
};

/** What `wrangler.toml` binds. */
export interface Bindings extends Secrets {
  ROOMS: { getByName(id: string): Remote<RoomObject> };
  TOURNAMENTS: { getByName(code: string): Remote<TournamentObject> };
  LABS: { getByName(name: string): Remote<LabObject> };
  /** Where a proxy hides the address that players use. */
  PUBLIC_URL?: string;
  LAB_COUNT: number;
  NEW_ROOM_LIMIT: RateLimit;
  GUESS_LIMIT: RateLimit;
}

export interface AppEnv {
  Bindings: Bindings;
  Variables: LanguageVariables & {
    /** The address in the visitor's browser. */
    origin: string;
  };
}

export type AppContext = Context<AppEnv>;
