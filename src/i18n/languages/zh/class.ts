import type english from "../en/class";
import { format } from "./grammar";

export default {
  hostLink: {
    title: "主持人的私密链接",
    ask: "保存你的私密链接",
    why: "换浏览器主持这个班，只能靠这个链接。请把它存在只有你能看到的地方，别投到大屏幕上：谁打开它，谁就成为主持人。",
    saved: "我存好了",
    renew: "换一个新链接",
    confirmRenew: "要换新链接吗？旧链接会失效，请存好新的。",
    hint: "你是主持人？请打开你的私密链接，或者用原来主持时的浏览器。",
  },

  classList: {
    title: "班级名单",
    link: "班级名单（私密）",
    private: "这一页只给你看，别投到大屏幕上。",
    download: "全班成绩（CSV）",
    starsWaiting: "这一页正在运行拿到星星的程序，确认新的星星。请等它完成再下载成绩。",
    pupils: (count) => `${format.number(count)} 名学生`,
    name: "名字",
    hasLeft: "已退出",
    tournaments: "比赛",
    sameCode: (names) => `${names} 的程序除了注释和空格，完全相同。`,
    sameStarter: (names) => `${names} 的程序是没有改动的起始程序。`,
    slips: "每人一张纸条，上面有口令",
    print: "打印纸条",
    qr: "这名学生的链接的二维码",
    delete: "删除这个班",
    confirmDelete: "要删除这个班，连同每个学生的作品和所有成绩吗？删除后无法恢复。",
    deleteForGood: "永久删除",
    keptFor: "班级在最后一次变化后保留半年。",
  },
} satisfies typeof english;
