import type english from "../en/class";
import { format } from "./grammar";

export default {
  hostLink: {
    title: "Enlace privado de quien organiza",
    ask: "Guarda tu enlace privado",
    why: "Este enlace es la única forma de organizar esta clase desde otro navegador. Guárdalo donde solo tú lo veas y no lo proyectes: quien lo abra pasa a organizarla.",
    saved: "Ya lo guardé",
    renew: "Crear un enlace nuevo",
    confirmRenew: "¿Crear un enlace nuevo? El anterior deja de funcionar, así que guarda el nuevo.",
    hint: "¿Organizas tú? Abre tu enlace privado, o usa el navegador con el que organizabas.",
  },

  classList: {
    title: "Lista de la clase",
    link: "Lista de la clase (privada)",
    private: "Esta página es solo para ti. No la proyectes.",
    download: "Resultados de toda la clase (CSV)",
    starsWaiting:
      "Esta página está confirmando las estrellas nuevas, haciendo jugar a los programas que las ganaron. Espera a que termine antes de descargar los resultados.",
    pupils: (count) => format.count(count, { one: "estudiante", other: "estudiantes" }),
    name: "Nombre",
    hasLeft: "ha salido",
    tournaments: "Torneos",
    sameCode: (names) => `Los programas de ${names} son iguales, salvo por los comentarios y los espacios.`,
    sameStarter: (names) => `Los programas de ${names} son el programa inicial, sin cambios.`,
    slips: "Una ficha para cada estudiante, con su clave",
    print: "Imprimir las fichas",
    qr: "Código QR del enlace de este estudiante",
    delete: "Borrar esta clase",
    confirmDelete:
      "¿Borrar esta clase, con el trabajo de cada estudiante y todos los resultados? No se puede deshacer.",
    deleteForGood: "Borrarla para siempre",
    keptFor: "Una clase se guarda medio año desde su último cambio.",
  },
} satisfies typeof english;
