import type english from "../en/work";
import { PY } from "./grammar";

export default {
  work: {
    versionIn: (version) =>
      version === 0 ? "لم تسلّم بعد." : `سلّمت النسخة ${version}. يمكنك التسليم مجددًا حتى يبدأ المنظّم.`,
    handInStatus: {
      none: () => "لم يُسلَّم شيء بعد.",
      same: (version) => `سلّمت النسخة ${version}: وهي ما تراه هنا تمامًا.`,
      changed: (version) => `سلّمت النسخة ${version}، لكن ما تراه هنا مختلف. سلّم مجددًا لتستخدمه.`,
    },
    handIn: "سلّم",
    openFile: "افتح ملفًا",
    saveFile: "احفظ ملفًا",
    earlierDraft: "أعد مسودتي السابقة",
    notAProgram: `هذا الملف ليس نصًا عاديًا بترميز UTF-8. احفظه ملف ${PY} بهذا الترميز، وافتحه مجددًا.`,
    startAgain: "ابدأ من جديد",
    bringBack: "أعد ما سلّمته",
    bringIn: "أحضر مسودة الورشة من هذا المتصفح",
  },
} satisfies typeof english;
