export default {
  advice: {
    kinds: {
      indentation: "The spaces at the start of this line don’t fit the lines around it.",
      noKey: "The dictionary has no such key.",
      readOnly: "A program here can’t write files or use the network.",
      fence: "Delete the lines that start with ```. They are not Python.",
      equals: "To compare two things, write == and not =.",
      elif: "In Python, “else if” is written elif.",
      lowerCase: (word: string): string => `Write ${word} in small letters.`,
      colon: "This line needs a colon at its end.",
      unclosed: "A bracket or a quotation mark is opened here, and never closed.",
      allIndented: "The first line must have no spaces before it. Move every line to the left by that much.",
      outsideFunction: "This line has to be inside the function. Put spaces before it.",
      importIt: (name: string): string => `Put “import ${name}” at the top of the program.`,
      quotes: (name: string): string => `Put it in quotation marks: "${name}".`,
      didYouMean: (name: string): string => `Did you mean ${name}?`,
      unknownName: (name: string): string =>
        `Python doesn’t know the name ${name}. Check its spelling, or give it a value first.`,
      global: (name: string): string =>
        `To change ${name} inside a function, start the function with “global ${name}”.`,
      firstRound: "In the first round, both lists are empty.",
      noItem: "There is no item at that position. Positions count from 0.",
      zero: "This divides by zero.",
      printIsNotReturn: "Write return, not print: print only shows a value.",
    },
    useCharacter: (wrong: string, right: string): string =>
      `Python can’t read the character ${wrong} here. Type ${right} in its place.`,
    invisible: [
      "This line has a special space. Type a plain space in its place.",
      "This line has an invisible character. Delete it, or type the line again.",
    ],
  },
};
