import type english from "../en/work";

export default {
  work: {
    saved: (time) => `已保存：${time}`,
    saveStatus: {
      waiting: "还没保存…",
      inBrowser: "只保存在这个浏览器里。",
      notSent: "没有保存：发送失败。发送成功之前，它留在这个浏览器里。",
      tooLong: "没有保存：太长了。缩短之前，它只留在这个浏览器里。",
      nowhere: "没有保存，这个浏览器也存不下它。关闭本页之前，请用“更多”里的“保存文件”。",
    },
    fromElsewhere: "你在别处也写过这个程序。两个版本都在“更多”里。",
    onlyInBrowser: "你的作品只保存在这个浏览器里，一周不来，Safari 就会删掉它。想一直留着，请保存文件。",
    leftBehind: "你最新的修改没能保存。它们留在这个浏览器里，下次在这里打开你的作品时就会保存。",
    leftInTab: "你最新的修改没能保存，只有这个标签页里有。请别关它，在新标签页里使用你的口令，然后再回来。",
    goOn: "继续",
    notHandedIn: "还没有提交任何东西。",
    handedIn: {
      same: "已提交，和你现在看到的完全一样。",
      changed: "你提交的和现在看到的不一样。想用现在的，请再提交一次。",
    },
    carried: {
      same: "这是从之前的比赛沿用的。如果不提交别的，它会再次参赛。",
      changed: "现在沿用的是你之前比赛的程序。想用这个，请提交。",
    },
    versions: "你的版本",
    noVersions: "你写的内容会列在这里。",
    empty: "（空）",
    inEditor: "在编辑器里",
    isHandedIn: "已提交",
    earnedStar: "得过一颗星",
    ran: "能运行",
    failed: "出错了",
    notSent: "还没保存",
    fromWorkshop: "来自这个浏览器的工坊",
    handIn: "提交",
    openFile: "打开文件",
    saveFile: "保存文件",
    notAProgram: "这个文件不是 UTF-8 纯文本。请用 UTF-8 把它存成 .py 文件，再打开一次。",
    startAgain: "重新开始",
  },
} satisfies typeof english;
