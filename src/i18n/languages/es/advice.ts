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
      unclosed: "Aquí se abre un paréntesis, un corchete o una comilla que nunca se cierra.",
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
    },
    useCharacter: (wrong, right) => `Python no puede leer el carácter ${wrong} aquí. Escribe ${right} en su lugar.`,
    invisible: [
      "Esta línea tiene un espacio especial. Escribe un espacio normal en su lugar.",
      "Esta línea tiene un carácter invisible. Bórralo, o vuelve a escribir la línea.",
    ],
  },
} satisfies typeof english;
