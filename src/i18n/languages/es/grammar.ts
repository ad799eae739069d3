import { makeFormats, type Who } from "../../formats";

export const format = makeFormats("es");
export const rounds = (count: number): string => format.count(count, { one: "ronda", other: "rondas" });
export const points = (count: number): string => format.count(count, { one: "punto", other: "puntos" });
export const times = (count: number): string => format.count(count, { one: "vez", other: "veces" });
export const says = (who: Who, you: string, they: string): string => (who ? `${who} ${they}` : you);
export const COMPUTER = "La máquina";
export const place = (at: number[]): string =>
  at.length === 3 ? `piso ${at[0]}, fila ${at[1]}, columna ${at[2]}` : `fila ${at[0]}, columna ${at[1]}`;
export const record = (wins: number, ties: number, losses: number): string =>
  `ganadas: ${wins}, empatadas: ${ties}, perdidas: ${losses}`;
