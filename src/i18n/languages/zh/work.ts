import type english from "../en/work";

export default {
  work: {
    versionIn: (version) =>
      version === 0 ? "你还没有提交。" : `已提交第 ${version} 版。主持人开始之前，你还可以再提交。`,
    handInStatus: {
      none: () => "还没有提交任何东西。",
      same: (version) => `已提交第 ${version} 版，和你现在看到的完全一样。`,
      changed: (version) => `已提交第 ${version} 版，但和你现在看到的不一样。想用现在的，请再提交一次。`,
    },
    handIn: "提交",
    openFile: "打开文件",
    saveFile: "保存文件",
    earlierDraft: "找回我之前的草稿",
    notAProgram: "这个文件不是 UTF-8 纯文本。请用 UTF-8 把它存成 .py 文件，再打开一次。",
    startAgain: "重新开始",
    bringBack: "找回我提交的版本",
    bringIn: "导入这个浏览器里的工坊草稿",
  },
} satisfies typeof english;
