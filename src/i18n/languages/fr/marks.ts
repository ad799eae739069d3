import type english from "../en/marks";
import { format } from "./grammar";

export default {
  marks: {
    handedIn: (count) => format.count(count, { one: "programme rendu", other: "programmes rendus" }),
    hasHandedIn: "a rendu son programme",
    download: "Programmes (ZIP)",
    ownMean: (mean) => `% de victoires moins % de défaites : ${format.signed(mean, 1)}`,
    handedInTitle: "Programme rendu",
    draftTitle: "Dernier brouillon",
    handedInFails: (error) =>
      `Le programme rendu s’est arrêté au test : ${error}. Corrigez-le, et rendez-le à nouveau.`,
    showDetails: (stuck) => `Voir qui a besoin d’aide${stuck > 0 ? ` (${stuck})` : ""}`,
    progress: {
      error: (error, line) => `${error}${line ? ` à la ligne ${line}` : ""}`,
      stars: (count) => format.count(count, { one: "étoile", other: "étoiles" }),
      nothing: "Rien encore",
      noStar: "Pas encore d’étoile",
      latest: "dernière version rendue",
      older: "ancienne version rendue",
      ran: "elle fonctionne",
      untested: "non testée",
      failed: "elle a échoué au test",
    },
  },
} satisfies typeof english;
