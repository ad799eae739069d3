import type english from "../en/teacher";
import { format } from "./grammar";

export default {
  teach: {
    link: "Enseñar",
    title: "Enseña con Recess",
    intro:
      "La clase juega a piedra, papel o tijera, descubre sus propios hábitos y luego escribe programas en Python que juegan a eso y al tres en raya. Hacen falta un proyector y un navegador por estudiante: para la primera lección basta un teléfono, y las demás piden teclado. Nadie crea una cuenta ni instala nada, y el código es el mismo todo el trimestre.",
    whichClass: "¿Qué clase?",
    newClass: "Una clase nueva",
    inClass: (open, code) => `${open} para la clase ${code}`,
    finishFirst: (title) => `Termina antes «${title}»`,
    columns: ["Cuándo", "Qué hacer", "Qué decir o preguntar"],
    taskLabel: "El enunciado, que cada estudiante ve encima de su programa",
    task: "Gana dos estrellas más. Por cada una, escribe en un comentario cuál es el hábito del rival y cómo le ganas. Luego entrega tu mejor programa.",
    lessons: {
      one: {
        name: "Lección 1",
        title: "¿Se puede jugar al azar?",
        open: "Abrir la lección 1",
        about:
          "50 minutos, sin programar. La idea final: a todo hábito se le puede ganar, y lo único seguro es sacar un tercio de cada, al azar.",
        steps: (names) => [
          [
            "0–5 min",
            `Escanean el código QR o escriben el código, y apuntan su clave, que les devuelve su sitio en cualquier dispositivo. Pulsa ${names.lock} cuando estén todos.`,
            "«¿Piedra, papel o tijera es suerte o habilidad?» Cuenta las manos.",
          ],
          [
            "5–13 min",
            `Pulsa ${names.start}. Tras cada partida, pulsan ${names.nextGame}. ${names.pause} detiene todos los relojes.`,
            "«Intenten ganar.»",
          ],
          [
            "13–22 min",
            `Lee el podio y luego ${names.classPlayed}. Las líneas rojas son el puro azar.`,
            "«¿Qué barras se apartan de su línea? ¿Cómo le ganarían a esta clase?»",
          ],
          [
            "22–30 min",
            `Pulsa ${names.again} y luego ${names.start}. Los teléfonos siguen solos.`,
            "«Usen lo que han visto, y recuerden que todos lo han visto.»",
          ],
          [
            "30–35 min",
            `Compara las barras nuevas con las de antes, en ${names.everyone} y luego ${names.toPrevious}.`,
            "«¿Se fueron nuestros hábitos, o solo cambiaron?»",
          ],
          [
            "35–43 min",
            `Tocan el logo y luego ${names.challenge}, para jugar 20 rondas contra el Experto. Al final nombra el hábito que haya encontrado.`,
            "«Solo cuenta sus hábitos. ¿Pueden no tener ninguno?»",
          ],
          [
            "43–50 min",
            `Proyecta ${names.lab} y busca la fila de ${names.random}.`,
            "«¿Por qué nada le gana, y por qué no le gana a nada?» Vuelve a contar las manos.",
          ],
        ],
      },
      two: {
        name: "Lección 2",
        title: "Ahora prográmalo",
        open: "Abrir la lección 2",
        about:
          "50 minutos, para quienes ya conocen los condicionales y las listas. Cada dispositivo descarga Python una vez, unos 7 MB. La idea final: un programa también puede encontrar un hábito.",
        steps: (names) => [
          [
            "0–8 min",
            `Escriben el código, y su clave si han cambiado de dispositivo. Pulsa ${names.unlock} si alguien nuevo no puede entrar. Leen contigo el programa inicial en su pantalla y pulsan ${names.test}.`,
            "«¿Qué contienen mine y theirs? ¿Por qué solo empata?»",
          ],
          [
            "8–25 min",
            `Ganan a un rival tras otro y pulsan ${names.handIn}. ${names.hint} da la idea, y después código con huecos. ${names.needsHelp} pone primero a quien se ha atascado.`,
            "«¿Cuál es el hábito de este rival, y qué le gana?»",
          ],
          [
            "25–32 min",
            `Pulsa ${names.start}, que avisa de quién no ha entregado su último trabajo. No cierres la página: tu navegador juega las partidas.`,
            "Haz clic en el nombre de quien gana y pídele que explique su programa.",
          ],
          [
            "32–44 min",
            `Pulsan ${names.watch} en una partida que perdieron. Pulsa ${names.again}, deja que mejoren y empieza otra vez. Sus programas anteriores están en ${names.more}, en ${names.versions}.`,
            "«¿Quién les ganó, y cómo?»",
          ],
          [
            "44–50 min",
            `En ${names.everyone}, mira cómo le fue a la clase contra el Experto. Luego pon la tarea.`,
            "«¿Qué no perdería nunca contra él? ¿Ganaría eso el concurso?»",
          ],
        ],
      },
      three: {
        name: "Lección 3",
        title: "Enséñale a no perder nunca",
        open: "Abrir la lección 3",
        about:
          "50 minutos de tres en raya, para quienes ya conocen los bucles y las funciones. La idea final: ganar muchas partidas no demuestra nada, y probar todas las respuestas sí.",
        steps: (names) => [
          [
            "0–8 min",
            `Pulsan ${names.test} con el programa inicial, que gana la primera estrella. Luego pulsan ${names.playAgainst} y le ganan.`,
            "«¿Qué datos recibe? ¿Cómo le ganaron?»",
          ],
          [
            "8–25 min",
            "Añaden una regla cada vez: ganar si se puede, bloquear, el centro, la doble amenaza. Cada una son pocas líneas, con las funciones que ya vienen.",
            "«¿Qué regla debe ir primero? ¿Por qué?»",
          ],
          [
            "25–38 min",
            `Se enfrentan a ${names.proof}, que muestra la partida más corta que gana a su programa. Lo arreglan y vuelven a probar.`,
            "«¿Ganar cien partidas es una demostración? ¿Qué lo sería?»",
          ],
          [
            "38–44 min",
            `Pulsan ${names.handIn}, y tú pulsas ${names.start}. El resultado dice qué programas son invencibles.`,
            "«¿Por qué los mejores programas solo empatan entre sí?»",
          ],
          [
            "44–50 min",
            `Proyecta ${names.coach} y juega una esquina. Marca cada casilla como victoria, empate o derrota.`,
            "«No sigue una lista de reglas. ¿Cómo puede estar seguro? ¿Serviría para el ajedrez?»",
          ],
        ],
      },
      homework: {
        name: "Tarea",
        title: "Dos estrellas más",
        open: "Poner la tarea",
        about:
          "Unos 30 minutos, después de la lección 2. Es un concurso que espera a que lo empieces, y cada estudiante sigue con su propio programa.",
        steps: (names) => [
          [
            "Antes",
            `Cambia el enunciado si quieres. En casa necesitan su clave: ${names.classList} tiene una ficha para imprimir por estudiante.`,
            "«El código es el mismo. No le den su clave a nadie.»",
          ],
          [
            "En casa",
            `Escriben el código y su clave, ganan estrellas y pulsan ${names.handIn}.`,
            "«La página avisa cuando el trabajo está guardado.»",
          ],
          [
            "En clase",
            `Pulsa ${names.start} antes de abrir la lección siguiente. Para quien olvidó entregar, ofrece su última versión que funcionó.`,
            "«¿Qué cambiaron, y sirvió de algo?»",
          ],
          [
            "Notas",
            `${names.classList} tiene un solo CSV para todo el trimestre, con una fila por estudiante: sus resultados, sus estrellas y quién tiene el mismo código.`,
            "«Quien faltó todavía puede ganar sus estrellas.»",
          ],
        ],
      },
    },
  },

  handIns: {
    clutter: "Es del sistema o de una herramienta.",
    course: "Es uno de los archivos del propio curso.",
    helper: "Otro programa lo importa, así que es un módulo auxiliar y no un participante.",
    archive: "Es un archivo comprimido que no se pudo abrir. Descomprímelo donde está y repite el concurso.",
    notebook: "Es un cuaderno. Descárgalo como archivo .py, o copia su código en uno.",
    document: "Es un documento. Copia su código, si lo tiene, en un archivo .py.",
    language: "Está en otro lenguaje de programación. Solo pueden jugar Python y JavaScript.",
    other: "No es un archivo .py ni .js. Si contiene un programa, cámbiale el nombre.",
    empty: "Está vacío.",
    utf16: "Está guardado en UTF-16. Guárdalo en UTF-8.",
    outside: "Su ruta sale del archivo comprimido, así que no se extrajo.",
    noProgram: "No hay ningún programa en esta carpeta.",
    unclear: (files) => `No está claro cuál ejecutar entre ${format.all(files)}. Deja solo uno.`,
    passedOver: (file, why) => `En su lugar se ejecutó ${file}, porque ${why}.`,
    because: {
      hasFunction: "este no tiene una función para jugar",
      hasChoose: "tiene choose, y este solo minimax",
      isMain: "este solo se importa",
      usualName: "tiene el nombre habitual",
      hasExtension: "termina en .py o .js",
    },
    link: "Es un enlace, y no se siguió. Pon ahí el propio archivo.",
    unreadable: "No se pudo leer. Si es un enlace, no lleva a ninguna parte.",
    tooLarge: "No cabe en los 20 MB y 2000 archivos que puede entregar un alumno.",
    receipt: "Es el justificante de entrega del sitio del curso.",
    earlier: "Es de un intento anterior. Se usó el último.",
    notHandedIn: "Está en la carpeta Working files de Teams. Solo juega lo que se ha entregado.",
    usePython:
      "Entrega también su archivo. Para un paquete instalado, como NumPy, ejecuta el concurso con --python PATH.",
    install: "Entrega también su archivo, o instálalo con pip.",
  },
} satisfies typeof english;
