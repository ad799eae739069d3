import type english from "../en/work";

export default {
  work: {
    versionIn: (version) =>
      version === 0
        ? "Vous n’avez encore rien rendu."
        : `La version ${version} est rendue. Vous pouvez en rendre une autre jusqu’au départ.`,
    handInStatus: {
      none: () => "Rien n’est encore rendu.",
      same: (version) => `La version ${version} est rendue : exactement celle-ci.`,
      changed: (version) =>
        `La version ${version} est rendue, mais celle-ci est différente. Rendez-la pour qu’elle compte.`,
    },
    handIn: "Rendre",
    openFile: "Ouvrir un fichier",
    saveFile: "Enregistrer",
    earlierDraft: "Retrouver mon brouillon précédent",
    notAProgram: "Ce fichier n’est pas du texte en UTF-8. Enregistrez-le en .py, en UTF-8, puis rouvrez-le.",
    startAgain: "Recommencer",
    bringBack: "Reprendre ce que j’ai rendu",
    bringIn: "Importer le brouillon de l’atelier de ce navigateur",
  },
} satisfies typeof english;
