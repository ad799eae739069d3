import type english from "../en/teacher";
import { format } from "./grammar";

export default {
  handIns: {
    clutter: "它是系统或工具的文件。",
    course: "它是课程自带的文件。",
    helper: "另一个程序导入了它，所以它是辅助文件，不参赛。",
    archive: "这是打不开的压缩包。请就地解压，再重新运行比赛。",
    notebook: "它是笔记本文件。请下载成 .py 文件，或把代码复制到 .py 文件里。",
    document: "它是文档。如果里面有代码，请复制到 .py 文件里。",
    language: "它是用别的编程语言写的。只有 Python 和 JavaScript 能参赛。",
    other: "它不是 .py 或 .js 文件。如果里面是程序，请改一下文件名。",
    empty: "它是空的。",
    utf16: "它是用 UTF-16 保存的。请用 UTF-8 保存。",
    outside: "它的路径指向压缩包外面，所以没有解压。",
    noProgram: "这个文件夹里没有程序。",
    unclear: (files) => `不清楚 ${format.all(files)} 里该运行哪一个。请只留一个。`,
    passedOver: (file, why) => `运行的是 ${file}，因为${why}。`,
    because: {
      hasFunction: "这个文件里没有能参赛的函数",
      hasChoose: "它有 choose，而这个文件只有 minimax",
      isMain: "这个文件只是被导入的",
      usualName: "它用的是常见的文件名",
      hasExtension: "它以 .py 或 .js 结尾",
    },
    link: "这是一个链接，没有打开。请把文件本身放在这里。",
    unreadable: "无法读取。如果它是链接，那它没有指向任何文件。",
    tooLarge: "超出了每个学生可以提交的 20 MB 和 2000 个文件。",
    receipt: "这是课程网站自己的提交记录。",
    earlier: "这是较早的一次提交，用的是最后一次。",
    notHandedIn: "它在 Teams 的 Working files 文件夹里。只有已提交的文件才参赛。",
    usePython: "请把它的文件一起提交。要用 NumPy 这类安装的包，请加上 --python PATH 运行比赛。",
    install: "请把它的文件一起提交，或者用 pip 安装它。",
  },
} satisfies typeof english;
