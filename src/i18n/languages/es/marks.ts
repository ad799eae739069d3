import type english from "../en/marks";
import { format } from "./grammar";

export default {
  marks: {
    handedIn: (count) => format.count(count, { one: "entrega", other: "entregas" }),
    hasHandedIn: "ya entregó",
    download: "Programas (ZIP)",
    ownMean: (mean) => `% de victorias menos % de derrotas: ${format.signed(mean, 1)}`,
    handedInTitle: "Entregado",
    draftTitle: "Último borrador",
    handedInFails: (error) => `Lo que entregaste falló en la prueba: ${error}. Corrígelo y vuelve a entregarlo.`,
    showDetails: (stuck) => `Ver quién necesita ayuda${stuck > 0 ? ` (${stuck})` : ""}`,
    progress: {
      error: (error, line) => `${error}${line ? ` en la línea ${line}` : ""}`,
      stars: (count) => format.count(count, { one: "estrella", other: "estrellas" }),
      nothing: "Nada todavía",
      noStar: "Aún sin estrellas",
      latest: "entregó lo último",
      older: "entregó una versión anterior",
      ran: "funcionó",
      untested: "sin probar",
      failed: "falló en la prueba",
    },
  },
} satisfies typeof english;
