import type english from "../en/teacher";
import { code, format, JS, PY } from "./grammar";

export default {
  handIns: {
    clutter: "يخص النظام أو إحدى الأدوات.",
    course: "إنه من ملفات المقرر نفسه.",
    helper: "يستورده برنامج آخر، فهو ملف مساعد وليس مشاركًا.",
    archive: "هو ملف مضغوط تعذّر فتحه. فُكَّه في مكانه، وشغّل المسابقة مجددًا.",
    notebook: `هو دفتر برمجي. نزّله ملف ${PY}، أو انسخ شيفرته إلى ملف كهذا.`,
    document: `هو مستند. انسخ شيفرته، إن وُجدت، إلى ملف ${PY}.`,
    language: "مكتوب بلغة برمجة أخرى. لا تلعب إلا بايثون وجافاسكريبت.",
    other: `ليس ملف ${PY} أو ${JS}. إن كان فيه برنامج فغيّر اسمه.`,
    empty: "هو فارغ.",
    utf16: "محفوظ بترميز UTF-16. احفظه بترميز UTF-8.",
    outside: "مساره يخرج من الملف المضغوط، فلم يُستخرج.",
    noProgram: "ليس في هذا المجلد برنامج.",
    unclear: (files) => `لا نعرف أيها نشغّل من ${format.all(files.map(code))}. أبقِ واحدًا فقط.`,
    passedOver: (file, why) => `شُغّل ${code(file)} بدلًا منه، لأن ${why}.`,
    because: {
      hasFunction: "هذا ليس فيه دالة تلعب",
      hasChoose: "فيه choose، وليس في هذا إلا minimax",
      isMain: "هذا يُستورد فقط",
      usualName: "اسمه هو الاسم المعتاد",
      hasExtension: `آخر اسمه ${PY} أو ${JS}`,
    },
    link: "هو رابط لم نتبعه. ضع الملف نفسه مكانه.",
    unreadable: "تعذّرت قراءته. إن كان رابطًا فهو لا يؤدي إلى شيء.",
    tooLarge: "يتجاوز ما يجوز للتلميذ تسليمه: 20 ميغابايت و2000 ملف.",
    receipt: "هو إيصال التسليم من موقع المقرر.",
    earlier: "هو من محاولة سابقة. استُخدمت الأخيرة.",
    notHandedIn: "إنه في مجلد Working files في Teams. لا يلعب إلا ما سُلِّم.",
    usePython: `سلّم ملفها أيضًا. وللحزم المثبتة مثل NumPy شغّل المسابقة بالخيار ${code("--python PATH")}.`,
    install: "سلّم ملفها أيضًا، أو ثبّتها باستخدام pip.",
  },
} satisfies typeof english;
