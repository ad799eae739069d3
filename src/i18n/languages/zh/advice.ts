import type english from "../en/advice";

export default {
  advice: {
    kinds: {
      indentation: "这一行开头的空格和前后几行对不上。",
      noKey: "字典里没有这个键。",
      readOnly: "这里的程序不能写文件，也不能联网。",
      fence: "请删掉以 ``` 开头的行，它们不是 Python。",
      equals: "比较两个值要用 ==，不是 =。",
      elif: "在 Python 里，“else if”要写成 elif。",
      lowerCase: (word) => `${word} 要全部小写。`,
      colon: "这一行末尾少了冒号。",
      unclosed: "这里有括号或引号没有配对。",
      allIndented: "第一行前面不能有空格。请把每一行都向左移同样多。",
      outsideFunction: "这一行要放在函数里面，请在它前面加上空格。",
      importIt: (name) => `请在程序最上面写上“import ${name}”。`,
      quotes: (name) => `请加上引号："${name}"。`,
      didYouMean: (name) => `你是想写 ${name} 吗？`,
      unknownName: (name) => `Python 不认识 ${name} 这个名字。请检查拼写，或者先给它赋值。`,
      global: (name) => `要在函数里修改 ${name}，请在函数开头写上“global ${name}”。`,
      firstRound: "第一回合时，两个列表都是空的。",
      noItem: "那个位置上没有东西。位置是从 0 开始数的。",
      zero: "这里除以了零。",
      printIsNotReturn: "要写 return，不是 print：print 只是把值显示出来。",
    },
    useCharacter: (wrong, right) => `Python 读不懂这里的 ${wrong}，请改成 ${right}。`,
    invisible: ["这一行有特殊的空格，请换成普通空格。", "这一行有看不见的字符，请删掉它，或重新输入这一行。"],
  },
} satisfies typeof english;
