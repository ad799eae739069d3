import type english from "../en/work";

export default {
  work: {
    versionIn: (version) =>
      version === 0
        ? "Aún no has entregado."
        : `Entregaste la versión ${version}. Puedes entregar otra vez hasta que empiece el concurso.`,
    handInStatus: {
      none: () => "Aún no hay nada entregado.",
      same: (version) => `Entregaste la versión ${version}: justo lo que ves aquí.`,
      changed: (version) =>
        `Entregaste la versión ${version}, pero lo que ves aquí es distinto. Entrega otra vez para usarlo.`,
    },
    handIn: "Entregar",
    openFile: "Abrir un archivo",
    saveFile: "Guardar un archivo",
    earlierDraft: "Recuperar mi borrador anterior",
    notAProgram: "Ese archivo no es texto simple en UTF-8. Guárdalo como archivo .py en UTF-8 y ábrelo de nuevo.",
    startAgain: "Empezar de nuevo",
    bringBack: "Recuperar lo que entregué",
    bringIn: "Traer el borrador del taller de este navegador",
  },
} satisfies typeof english;
