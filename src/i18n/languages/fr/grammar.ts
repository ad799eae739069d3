import { makeFormats, type Who } from "../../formats";

export const format = makeFormats("fr");
export const rounds = (count: number): string => format.count(count, { one: "manche", other: "manches" });
export const points = (count: number): string => format.count(count, { one: "point", other: "points" });
export const has = (who: Who): string => (who ? `${who} a` : "Vous avez");
export const lower = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
export const COMPUTER = "L’ordinateur";
export const place = (at: number[]): string =>
  at.length === 3 ? `étage ${at[0]}, ligne ${at[1]}, colonne ${at[2]}` : `ligne ${at[0]}, colonne ${at[1]}`;
