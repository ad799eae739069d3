import type { Result } from "../engine/room/room";
import type { Letter } from "../engine/tournament/tournament";
import type { Secrets } from "./owner";

/** What rooms and tournaments say to each other. Each answers whether the news may now be forgotten. */
export interface ObjectBindings extends Secrets {
  ROOMS: { getByName(id: string): { book(protocol: number, letter: Letter): Promise<boolean> } };
  TOURNAMENTS: {
    getByName(code: string): { report(protocol: number, room: string, result: Result): Promise<boolean> };
  };
}
