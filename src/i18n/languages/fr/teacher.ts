import type english from "../en/teacher";
import { format } from "./grammar";

export default {
  teach: {
    link: "Enseigner",
    title: "Enseigner avec Recess",
    intro:
      "La classe joue à pierre-papier-ciseaux, découvre ses propres habitudes, puis écrit en Python des programmes qui y jouent, ainsi qu’au morpion. Il faut un projecteur et un navigateur par élève : un téléphone suffit pour la première séance, les autres demandent un clavier. Il n’y a ni compte ni installation, et les élèves tapent le même code tout le trimestre.",
    whichClass: "Quelle classe ?",
    newClass: "Une nouvelle classe",
    inClass: (open, code) => `${open} pour la classe ${code}`,
    finishFirst: (title) => `Terminer d’abord « ${title} »`,
    columns: ["Quand", "À faire", "À dire ou demander"],
    taskLabel: "La consigne, que les élèves voient au-dessus de leur programme",
    task: "Gagnez deux étoiles de plus. Pour chacune, écrivez en commentaire l’habitude de l’adversaire et comment vous le battez. Puis rendez votre meilleur programme.",
    lessons: {
      one: {
        name: "Séance 1",
        title: "Peut-on jouer au hasard ?",
        open: "Ouvrir la séance 1",
        about:
          "50 minutes, sans programmation. À retenir : toute habitude peut être battue, et le seul jeu sûr est un tiers de chaque coup, au hasard.",
        steps: (names) => [
          [
            "0–5 min",
            `Les élèves scannent le code QR ou tapent le code, et notent leur jeton, qui leur rend leur place sur tout appareil. Appuyez sur ${names.lock} quand tous sont là.`,
            "« Pierre-papier-ciseaux : chance ou talent ? » Comptez les mains levées.",
          ],
          [
            "5–13 min",
            `Appuyez sur ${names.start}. Après chaque partie, les élèves appuient sur ${names.nextGame}. ${names.pause} arrête tous les chronos.`,
            "« Essayez de gagner. »",
          ],
          [
            "13–22 min",
            `Lisez le podium, puis ${names.classPlayed}. Les traits rouges sont le pur hasard.`,
            "« Quelles barres manquent leur trait ? Comment battre cette classe ? »",
          ],
          [
            "22–30 min",
            `Appuyez sur ${names.again}, puis sur ${names.start}. Les téléphones suivent tout seuls.`,
            "« Servez-vous de ce que vous avez vu. Tout le monde l’a vu aussi. »",
          ],
          [
            "30–35 min",
            `Comparez les nouvelles barres aux anciennes, sous ${names.everyone}, puis ${names.toPrevious}.`,
            "« Nos habitudes ont-elles disparu, ou seulement changé ? »",
          ],
          [
            "35–43 min",
            `Les élèves touchent le logo, puis ${names.challenge}, pour 20 manches contre l’Expert. À la fin, il nomme l’habitude qu’il a trouvée, s’il y en a une.`,
            "« Il ne fait que compter vos habitudes. Pouvez-vous n’en avoir aucune ? »",
          ],
          [
            "43–50 min",
            `Projetez ${names.lab}, et trouvez la ligne ${names.random}.`,
            "« Pourquoi rien ne le bat, et pourquoi ne bat-il rien ? » Recomptez les mains.",
          ],
        ],
      },
      two: {
        name: "Séance 2",
        title: "À vous de programmer",
        open: "Ouvrir la séance 2",
        about:
          "50 minutes, pour des élèves qui ont vu les conditions et les listes. Chaque appareil télécharge Python une fois, environ 7 Mo. À retenir : un programme aussi peut trouver une habitude.",
        steps: (names) => [
          [
            "0–8 min",
            `Les élèves tapent le code, et leur jeton s’ils ont changé d’appareil. Appuyez sur ${names.unlock} si un nouveau ne peut pas entrer. Ils lisent avec vous le programme de départ sur leur écran, et appuient sur ${names.test}.`,
            "« Que contiennent mine et theirs ? Pourquoi ne fait-il que match nul ? »",
          ],
          [
            "8–25 min",
            `Les élèves battent un adversaire après l’autre, et appuient sur ${names.handIn}. ${names.hint} donne l’idée, puis du code à trous. ${names.needsHelp} place en tête ceux qui sont bloqués.`,
            "« Quelle est l’habitude de cet adversaire, et qu’est-ce qui la bat ? »",
          ],
          [
            "25–32 min",
            `Appuyez sur ${names.start}, qui signale ceux qui n’ont pas rendu leur dernier travail. Laissez la page ouverte : c’est votre navigateur qui joue les duels.`,
            "Cliquez sur le nom du vainqueur, et demandez-lui d’expliquer son programme.",
          ],
          [
            "32–44 min",
            `Les élèves appuient sur ${names.watch} pour un duel perdu. Appuyez sur ${names.again}, laissez-les progresser, et relancez. Leurs anciens programmes sont sous ${names.more}, dans ${names.versions}.`,
            "« Qui vous a battus, et comment ? »",
          ],
          [
            "44–50 min",
            `Sous ${names.everyone}, regardez les résultats face à l’Expert. Puis donnez le devoir.`,
            "« Qu’est-ce qui ne perdrait jamais contre lui ? Cela gagnerait-il le concours ? »",
          ],
        ],
      },
      three: {
        name: "Séance 3",
        title: "Apprenez-lui à ne jamais perdre",
        open: "Ouvrir la séance 3",
        about:
          "50 minutes de morpion, pour des élèves qui ont vu les boucles et les fonctions. À retenir : gagner souvent n’est pas une preuve, essayer toutes les réponses en est une.",
        steps: (names) => [
          [
            "0–8 min",
            `Les élèves appuient sur ${names.test} : le programme de départ gagne la première étoile. Puis ils appuient sur ${names.playAgainst}, et le battent.`,
            "« Que reçoit-il ? Comment l’avez-vous battu ? »",
          ],
          [
            "8–25 min",
            "Les élèves ajoutent une règle à la fois : gagner si possible, bloquer, le centre, les fourchettes. Chacune tient en quelques lignes, grâce aux fonctions fournies.",
            "« Quelle règle doit passer en premier ? Pourquoi ? »",
          ],
          [
            "25–38 min",
            `Les élèves essaient ${names.proof}, qui montre la plus courte partie qui bat leur programme. Ils corrigent, et réessaient.`,
            "« Gagner cent parties, est-ce une preuve ? Que faudrait-il ? »",
          ],
          [
            "38–44 min",
            `Les élèves appuient sur ${names.handIn}, et vous sur ${names.start}. Le résultat dit quels programmes sont imbattables.`,
            "« Pourquoi les meilleurs programmes ne font-ils que des nuls entre eux ? »",
          ],
          [
            "44–50 min",
            `Projetez ${names.coach}, et jouez un coin. Il marque chaque case comme gagnante, nulle ou perdante.`,
            "« Il ne suit aucune liste de règles. Comment peut-il être sûr ? Et aux échecs ? »",
          ],
        ],
      },
      homework: {
        name: "Devoir",
        title: "Deux étoiles de plus",
        open: "Donner le devoir",
        about:
          "Environ 30 minutes, après la séance 2. C’est un concours qui attend que vous le lanciez, et chaque élève repart de son propre programme.",
        steps: (names) => [
          [
            "Avant",
            `Modifiez la consigne si vous voulez. Chez eux, les élèves ont besoin de leur jeton : ${names.classList} propose une fiche à imprimer pour chacun.`,
            "« Le code ne change pas. Gardez votre jeton pour vous. »",
          ],
          [
            "À la maison",
            `Les élèves tapent le code et leur jeton, gagnent des étoiles, et appuient sur ${names.handIn}.`,
            "« La page vous dit quand votre travail est enregistré. »",
          ],
          [
            "En classe",
            `Appuyez sur ${names.start} avant d’ouvrir la séance suivante. Pour qui a oublié de rendre, il propose sa dernière version qui a fonctionné.`,
            "« Qu’avez-vous changé, et est-ce que cela a aidé ? »",
          ],
          [
            "Notes",
            `${names.classList} fournit un seul CSV pour tout le trimestre, avec une ligne par élève : ses résultats, ses étoiles, et qui a le même code.`,
            "« Les absents peuvent encore gagner leurs étoiles. »",
          ],
        ],
      },
    },
  },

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
