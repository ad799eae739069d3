import type english from "../en/marks";
import { format } from "./grammar";

export default {
  marks: {
    handedIn: (count) => `سلّم منهم ${format.number(count)}`,
    hasHandedIn: "تم التسليم",
    download: "البرامج (ZIP)",
    ownMean: (mean) => `نسبة الفوز ناقص نسبة الخسارة: ${format.signed(mean, 1)}`,
    handedInTitle: "البرنامج المسلَّم",
    draftTitle: "آخر مسودة",
    handedInFails: (error) => `ما سلّمته توقف في الاختبار: ${error}. أصلحه وسلّم مجددًا.`,
    showDetails: (stuck) => `أظهر من يحتاج إلى مساعدة${stuck > 0 ? ` (${stuck})` : ""}`,
    progress: {
      error: (error, line) => `${error}${line ? ` في السطر ${line}` : ""}`,
      stars: (count) => `النجوم: ${count}`,
      nothing: "لا شيء بعد",
      noStar: "لا نجمة بعد",
      latest: "سلّم الأحدث",
      older: "سلّم نسخة أقدم",
      ran: "وقد عملت",
      untested: "لم تُختبر",
      failed: "فشلت في الاختبار",
    },
  },
} satisfies typeof english;
