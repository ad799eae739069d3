import { makeFormats, type Who } from "../../formats";

export const format = makeFormats("zh");
export const rounds = (count: number): string => `${format.number(count)} 回合`;
export const points = (count: number): string => `${format.number(count)} 分`;
export const subject = (who: Who): string => who ?? "你";
export const place = (at: number[]): string =>
  at.length === 3 ? `第${at[0]}层第${at[1]}行第${at[2]}列` : `第${at[0]}行第${at[1]}列`;
export const record = (wins: number, ties: number, losses: number): string => `${wins} 胜 ${ties} 平 ${losses} 负`;
export const PLACES = ["左上", "上方", "右上", "左边", "正中", "右边", "左下", "下方", "右下"];
