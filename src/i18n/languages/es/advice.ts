import type english from "../en/advice";

export default {
  advice: {
    kinds: {
      indentation: "Los espacios al principio de esta línea no encajan con las líneas vecinas.",
      noKey: "El diccionario no tiene esa clave.",
      readOnly: "Aquí un programa no puede escribir archivos ni usar la red.",
      fence: "Borra las líneas que empiezan por ```. No son Python.",
      equals: "Para comparar dos cosas, escribe == y no =.",
      elif: "En Python, «else if» se escribe elif.",
      lowerCase: (word) => `Escribe ${word} en minúsculas.`,
      colon: "Faltan los dos puntos al final de esta línea.",
      allIndented:
        "La primera línea no debe empezar con espacios. Mueve todas las líneas esa distancia a la izquierda.",
      outsideFunction: "Esta línea tiene que estar dentro de la función. Pon espacios delante.",
      importIt: (name) => `Pon «import ${name}» al principio del programa.`,
      quotes: (name) => `Ponlo entre comillas: "${name}".`,
      didYouMean: (name) => `¿Querías escribir ${name}?`,
      unknownName: (name) => `Python no conoce el nombre ${name}. Revisa cómo se escribe, o dale antes un valor.`,
      global: (name) => `Para cambiar ${name} dentro de una función, empiézala con «global ${name}».`,
      firstRound: "En la primera ronda, las dos listas están vacías.",
      noItem: "No hay ningún elemento en esa posición. Se cuenta desde 0.",
      zero: "Esto divide entre cero.",
      printIsNotReturn: "Escribe return, no print: print solo muestra un valor.",
      unclosed: "En esta línea hay un paréntesis, un corchete o una comilla sin pareja.",
      gap: "Aquí todavía queda un hueco. Escribe tu propio código en lugar de ___.",
      elseCondition: "else no lleva condición. Escribe elif, luego la condición y luego dos puntos.",
      missing: (mark) => `En esta línea falta «${mark}».`,
      lineUp: (line) => `Empieza esta línea con los mismos espacios que la línea ${line}.`,
      elseLineUp: (line) => `Pon dos puntos después de else, y delante los mismos espacios que en la línea ${line}.`,
      indentBody:
        "Después de una línea que acaba en dos puntos, la siguiente empieza más a la derecha. Mueve esta, o añade otra encima.",
      noBody: "Esta línea no tiene nada debajo. Escribe lo que debe pasar en la línea siguiente, más a la derecha.",
      blockOutside: "Esta línea y las de debajo tienen que estar dentro de la función. Muévelas todas a la derecha.",
      inHelper: (name) => `Esta línea llama a ${name}, que se detuvo con un error.`,
      listIsNotThrow: (name) =>
        `${name} es una lista, así que nunca es igual a una jugada. Su última jugada es ${name}[-1], pero en la primera ronda aún no hay ninguna.`,
      neverThrow: (value) =>
        `Ninguna jugada de las listas es nunca igual a ${value}. Son palabras inglesas en minúsculas, como "rock".`,
      neverMark: (value) => `Ninguna marca es nunca igual a ${value}. Una casilla contiene "X", "O" o "".`,
      moveIsTuple: "Una jugada nunca es igual a una lista. Escríbela entre paréntesis, como (1, 1).",
      squareBrackets: (name) => `Para buscar en ${name}, usa corchetes: ${name}[…].`,
      listIsNotKey: (name) => `${name} es una lista entera. Busca uno solo de sus elementos.`,
    },
    useCharacter: (wrong, right) => `Python no puede leer el carácter ${wrong} aquí. Escribe ${right} en su lugar.`,
    invisible: [
      "Esta línea tiene un espacio especial. Escribe un espacio normal en su lugar.",
      "Esta línea tiene un carácter invisible. Bórralo, o vuelve a escribir la línea.",
    ],
  },
} satisfies typeof english;
