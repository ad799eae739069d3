import type english from "../en/marks";
import { format } from "./grammar";

export default {
  marks: {
    handedIn: (count) => `${format.number(count)} 人已提交`,
    hasHandedIn: "已提交",
    download: "程序（ZIP）",
    ownMean: (mean) => `胜率减败率：${format.signed(mean, 1)}`,
    handedInTitle: "已提交",
    draftTitle: "最新草稿",
    handedInFails: (error) => `你提交的程序在测试时出错了：${error}。改好后请重新提交。`,
    showDetails: (stuck) => `看看谁需要帮助${stuck > 0 ? `（${stuck}）` : ""}`,
    progress: {
      error: (error, line) => `${line ? `第 ${line} 行 ` : ""}${error}`,
      stars: (count) => `${count} 颗星`,
      nothing: "还没开始",
      noStar: "还没有星星",
      latest: "已交最新版",
      older: "交的是旧版",
      ran: "能运行",
      untested: "未测试",
      failed: "测试出错",
    },
  },
} satisfies typeof english;
