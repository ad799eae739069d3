import { makeFormats, type Who } from "../../formats";

/** With Western digits, which are also those on the boards. */
export const format = makeFormats("ar-u-nu-latn", "rtl");

/** Keeps code in its own order inside a sentence. */
export const code = (text: string): string => `\u2066${text}\u2069`;

/** One and two are said by the noun alone. Three to ten take its plural. */
export function counted(one: string, two: string, few: string, other: string): (count: number) => string {
  return (count) => [one, two][count - 1] ?? format.count(count, { few, other });
}
export const rounds = counted("جولة واحدة", "جولتان", "جولات", "جولة");
export const inRounds = counted("جولة واحدة", "جولتين", "جولات", "جولة");
export const points = counted("نقطة واحدة", "نقطتان", "نقاط", "نقطة");
export const times = counted("مرة واحدة", "مرتين", "مرات", "مرة");
export const seconds = counted("ثانية واحدة", "ثانيتان", "ثوانٍ", "ثانية");
export const says = (who: Who, you: string, they: string): string => (who ? `${they} ${who}` : you);
export const place = (at: number[]): string =>
  at.length === 3 ? `الطبقة ${at[0]}، الصف ${at[1]}، العمود ${at[2]}` : `الصف ${at[0]}، العمود ${at[1]}`;
export const record = (wins: number, ties: number, losses: number): string =>
  `فوز ${wins}، تعادل ${ties}، خسارة ${losses}`;
export const CHOOSE = code("choose(mine, theirs)");
export const PY = code(".py");
export const JS = code(".js");
