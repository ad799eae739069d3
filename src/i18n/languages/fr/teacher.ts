import type english from "../en/teacher";
import { format } from "./grammar";

export default {
  handIns: {
    clutter: "Il appartient au système ou à un outil.",
    course: "C’est un des fichiers du cours lui-même.",
    helper: "Un autre programme l’importe : c’est donc un module, et pas un participant.",
    archive: "C’est une archive qui n’a pas pu être ouverte. Décompressez-la sur place, puis relancez le concours.",
    notebook: "C’est un notebook. Téléchargez-le en .py, ou copiez son code dans un fichier .py.",
    document: "C’est un document. S’il contient du code, copiez-le dans un fichier .py.",
    language: "Il est écrit dans un autre langage. Seuls Python et JavaScript peuvent jouer.",
    other: "Ce n’est pas un fichier .py ou .js. S’il contient un programme, renommez-le.",
    empty: "Il est vide.",
    utf16: "Il est enregistré en UTF-16. Enregistrez-le en UTF-8.",
    outside: "Son chemin sort de l’archive : il n’a pas été décompressé.",
    noProgram: "Il n’y a pas de programme dans ce dossier.",
    unclear: (files) => `Impossible de savoir lequel exécuter parmi ${format.all(files)}. N’en gardez qu’un.`,
    passedOver: (file, why) => `${file} a été exécuté à sa place, car ${why}.`,
    because: {
      hasFunction: "celui-ci n’a pas de fonction à jouer",
      hasChoose: "il a choose, et celui-ci seulement minimax",
      isMain: "celui-ci est seulement importé",
      usualName: "il porte le nom habituel",
      hasExtension: "il finit par .py ou .js",
    },
    link: "C’est un lien, qui n’a pas été suivi. Mettez le fichier lui-même à sa place.",
    unreadable: "Il n’a pas pu être lu. Si c’est un lien, il ne mène nulle part.",
    tooLarge: "Il dépasse les 20 Mo et 2 000 fichiers qu’un élève peut rendre.",
    receipt: "C’est le reçu de dépôt du site du cours.",
    earlier: "Il vient d’une tentative précédente. La dernière a été utilisée.",
    notHandedIn: "Il est dans le dossier Working files de Teams. Seul ce qui a été rendu joue.",
    usePython: "Rendez aussi son fichier. Pour un paquet installé, comme NumPy, lancez le concours avec --python PATH.",
    install: "Rendez aussi son fichier, ou installez-le avec pip.",
  },
} satisfies typeof english;
