import type english from "../en/work";

export default {
  work: {
    saved: (time) => `Enregistré : ${time}`,
    saveStatus: {
      waiting: "Pas encore enregistré…",
      inBrowser: "Gardé dans ce navigateur seulement.",
      notSent: "Non enregistré : l’envoi a échoué. Ce navigateur le garde en attendant.",
      tooLong: "Non enregistré : c’est trop long. Seul ce navigateur le garde, tant que vous ne l’avez pas raccourci.",
      nowhere:
        "Non enregistré, et ce navigateur ne peut pas le garder. Utilisez « Enregistrer un fichier », sous Plus, avant de fermer cette page.",
    },
    fromElsewhere: "Vous y avez aussi travaillé ailleurs. Les deux versions sont sous Plus.",
    onlyInBrowser:
      "Seul ce navigateur garde votre travail, et Safari l’efface après une semaine d’absence. Enregistrez un fichier pour le conserver.",
    leftBehind:
      "Vos dernières modifications n’ont pas pu être enregistrées. Ce navigateur les garde, et les enregistrera quand vous rouvrirez votre travail ici.",
    leftInTab:
      "Vos dernières modifications n’ont pas pu être enregistrées, et seul cet onglet les a. Laissez-le ouvert, utilisez votre jeton dans un nouvel onglet, puis revenez.",
    goOn: "Continuer",
    notHandedIn: "Rien n’est encore rendu.",
    handedIn: {
      same: "Rendu : exactement ce que vous voyez ici.",
      changed: "Vous avez rendu autre chose. Rendez ceci pour qu’il compte.",
    },
    carried: {
      same: "Ce programme vient d’un concours précédent. Il rejouera, sauf si vous en rendez un autre.",
      changed: "Votre programme d’un concours précédent est reconduit. Rendez celui-ci pour qu’il compte.",
    },
    versions: "Vos versions",
    noVersions: "Ce que vous écrirez apparaîtra ici.",
    empty: "(vide)",
    inEditor: "dans l’éditeur",
    isHandedIn: "rendue",
    earnedStar: "a gagné une étoile",
    ran: "a fonctionné",
    failed: "a échoué",
    notSent: "pas encore enregistrée",
    fromWorkshop: "de l’atelier de ce navigateur",
    handIn: "Rendre",
    openFile: "Ouvrir un fichier",
    saveFile: "Enregistrer un fichier",
    notAProgram: "Ce fichier n’est pas du texte en UTF-8. Enregistrez-le en .py, en UTF-8, puis rouvrez-le.",
    startAgain: "Recommencer",
  },
} satisfies typeof english;
