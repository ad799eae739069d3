import { makeFormats, type Who } from "../../formats";

export const format = makeFormats("en");
export const rounds = (count: number): string => format.count(count, { one: "round", other: "rounds" });
export const points = (count: number): string => format.count(count, { one: "point", other: "points" });
export const subject = (who: Who): string => who ?? "You";
export const place = (at: number[]): string =>
  at.length === 3 ? `layer ${at[0]}, row ${at[1]}, column ${at[2]}` : `row ${at[0]}, column ${at[1]}`;
