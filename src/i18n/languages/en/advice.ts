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
      unclosed: "A bracket or a quotation mark on this line has no partner.",
      gap: "There is still a gap here. Put your own code in place of ___.",
      elseCondition: "else takes no condition. Write elif, then the condition, then a colon.",
      missing: (mark: string): string => `This line is missing a “${mark}”.`,
      lineUp: (line: string): string => `Start this line with the same spaces as line ${line}.`,
      elseLineUp: (line: string): string =>
        `Put a colon after else, and start it with the same spaces as line ${line}.`,
      indentBody:
        "After a line that ends with a colon, the next one starts further right. Move this one, or add one above it.",
      noBody: "This line has nothing under it. Write what should happen on the next line, further right.",
      blockOutside: "This line and those under it have to be inside the function. Move them all to the right.",
      inHelper: (name: string): string => `This line calls ${name}, which stopped with an error.`,
      listIsNotThrow: (name: string): string =>
        `${name} is a list, so it never equals a throw. Its last throw is ${name}[-1], but in the first round there is none yet.`,
      neverThrow: (value: string): string =>
        `No throw in the lists ever equals ${value}. They are English words in small letters, such as "rock".`,
      neverMark: (value: string): string => `No mark ever equals ${value}. A cell holds "X", "O" or "".`,
      moveIsTuple: "A move never equals a list. Write it with round brackets, such as (1, 1).",
      squareBrackets: (name: string): string => `To look something up in ${name}, use square brackets: ${name}[…].`,
      listIsNotKey: (name: string): string => `${name} is a whole list. Look up one item of it.`,
    },
    useCharacter: (wrong: string, right: string): string =>
      `Python can’t read the character ${wrong} here. Type ${right} in its place.`,
    invisible: [
      "This line has a special space. Type a plain space in its place.",
      "This line has an invisible character. Delete it, or type the line again.",
    ],
  },
};
