import type english from "../en/teacher";
import { format } from "./grammar";

export default {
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
