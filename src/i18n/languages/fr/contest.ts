import type english from "../en/contest";
import { format } from "./grammar";

export default {
  contest: {
    workshop: "L’atelier",
    workshopSummary: "Écrivez un joueur en Python, regardez-le jouer, et grimpez les échelons.",
    openInWorkshop: "Ouvrir ma stratégie en Python",
    needsScripts: "Python tourne dans votre navigateur : cette page a besoin de JavaScript.",
    loading: "Préparation de Python…",
    verdicts: { beats: "Gagné", level: "Égalité", loses: "Perdu" },
    printed: "Il a affiché :",
    stoppedIn: (round, opponent) => `C’était à la manche ${round}, contre ${opponent}.`,
    atLine: (line) => `Ligne ${line} :`,
    faults: {
      noExport: "Il n’y a pas de fonction nommée choose, ou elle n’est pas exportée.",
      module: (name) => `Le module ${name} n’est pas disponible ici.`,
      moduleLeftOut: (name) =>
        `Le module ${name} n’est pas disponible ici. Un programme n’a ni fenêtre ni accès à l’ordinateur.`,
      noFunction: "Il n’y a pas de fonction nommée choose.",
      misspelt: (name) => `Il a une fonction ${name}, mais aucune nommée choose. Vouliez-vous écrire choose ?`,
      nothingReturned: (value) =>
        `Il n’a rien renvoyé (${value}). Chaque chemin dans la fonction doit avoir un return.`,
      notAThrow: (value) => `Il a renvoyé ${value}, qui n’est pas un coup.`,
      notKaggleAction: (name) =>
        `Faute de choose(mine, theirs), ${name} a joué comme agent Kaggle, et n’a pas renvoyé 0, 1 ou 2.`,
      tooSlow: "Il a pris trop de temps. Cherchez un nombre, une liste ou un calcul énorme.",
      notStarted: (why) => `Il n’a pas pu démarrer (${why}).`,
      classicOnly: "Les programmes pour freeCodeCamp et Kaggle ne jouent qu’avec les armes classiques.",
      input: "Il attend une saisie, et personne n’est là pour taper.",
      exited: "Il s’est arrêté avant la fin du duel.",
      memory: "Il a manqué de mémoire.",
      noProgram: "Aucun programme n’a été rendu.",
      parameters: (spelt) => `${spelt} n’a pas le bon nombre de paramètres.`,
      notAMove: (value) => `Il a renvoyé ${value}, qui n’est pas une case où il peut jouer.`,
      steps: (steps) =>
        `Il a fait ${steps} pas sans avoir fini. C’est trop de travail pour un coup : faites-lui en faire moins, et vérifiez que chaque boucle s’arrête.`,
      matchSteps:
        "Il a épuisé ses pas pour tout le duel. C’est trop de travail : faites-lui en faire moins à chaque coup.",
      notCs50Action: (value) => `minimax a renvoyé ${value}, qui n’est pas la (ligne, colonne) d’une case vide.`,
      notAllowed: "Il a tenté une chose interdite ici, comme utiliser le réseau ou lancer un minuteur.",
      setAsideByHost: "L’hôte l’a écarté de ce concours. Rien n’a été supprimé.",
      recursion:
        "Ses fonctions s’appellent elles-mêmes trop de fois de suite. Vérifiez que la récursion s’arrête, ou utilisez une boucle.",
    },
    keepOpen: "Ce navigateur joue les duels. Laissez-le ouvert.",
    retrying: "L’envoi a échoué. Nouvel essai…",
    meanKey: "Chaque nombre est le % de victoires moins le % de défaites, face au reste de la classe.",
    race: "Les deux meilleurs",
    raceResult: (length, first, won, second, lost) => `Sur ${length}, ${first} en a gagné ${won} et ${second} ${lost}.`,
    againstExpert: "Les programmes contre l’Expert",
    expertSummary: (beats, level, loses) =>
      `Victoires : ${beats}. Défaites : ${loses}. Trop serré pour le dire : ${level}.`,
    bestAgainstExpert: (name, won, lost) => `${name} fait le meilleur score : ${won} à ${lost}.`,
    columns: ["Contre", "Gagnées", "Nulles", "Perdues"],
    builtIn: (name) => `${name} (intégré)`,
    yourMatches: "Vos duels",
    yoursSetAside: "Votre programme a été écarté",
    setAside: "Le programme a été écarté.",
    setAsideTitle: "Écartés",
    classRanking: "La classe",
    everyMatch: (length) => `Les duels de chacun, en ${length}`,
    plays: (file, plays) => `Fonction jouée : ${plays}, dans ${file}`,
    ignoredTitle: "Fichiers non exécutés",
    returnThrow: (throws) => `Renvoyez ${format.any(throws)}.`,
    returnMove: "Renvoyez une des paires de moves : un seul (ligne, colonne).",
    startWith: (line) => `Commencez par cette ligne : ${line}`,
    stoppedInGame: (game, opponent) => `C’était à la partie ${game}, contre ${opponent}.`,
    limits: {
      steps: (steps) => `Un pas est un tour de boucle, ou un appel de fonction. Un coup peut prendre ${steps} pas.`,
      firstMove: (steps) => `Sur la grille vide, il peut en prendre ${steps}.`,
      match: (steps) => `Un duel entier peut en prendre autant, plus ${steps} par manche.`,
      boardMatch: (steps) => `Un duel entier peut en prendre ${steps}.`,
      laterMoves: (steps) => `Un duel entier peut en prendre ${steps}, sans compter le premier coup de chaque partie.`,
      clock: (seconds) => `À l’horloge que lit un programme, cela fait ${seconds} s par coup.`,
      rest: (megabytes) =>
        `Un programme dispose de ${megabytes} Mo, et ne peut ni écrire de fichiers ni utiliser le réseau.`,
    },
    games: (count) => format.count(count, { one: "partie", other: "parties" }),
    raceTied: (length, first, second) => `${first} et ${second} ont fait égalité à chaque fois, sur ${length}.`,
    losesTo: (moves) =>
      `On peut le battre. Voici une partie qu’il perd, en lignes et colonnes comptées depuis 0, X commençant : ${moves}`,
    warningsTitle: "Ont joué, mais sont à revoir",
    secondsLeft: (seconds) => `encore environ ${seconds} s`,
    minutesLeft: (minutes) => `encore environ ${minutes} min`,
    slowest: (name) => `le plus lent : ${name}`,
    proving: (done, total) => `Essai de toutes les réponses : ${done} sur ${total}`,
    running: (name, seconds) => `en cours : ${name}${seconds > 1 ? `, depuis ${seconds} s` : ""}`,
    stoppedInProof: "C’était pendant la preuve, qui essaie toutes les réponses.",
    nearLimit: {
      move: (share) => `Un coup a pris ${share} des pas permis. Dans une autre partie, il pourrait en manquer.`,
      match: (share) =>
        `Il a pris ${share} des pas permis pour un duel. Contre un autre joueur, il pourrait en manquer.`,
    },
    proofs: {
      unbeatable: "Imbattable",
      notBeaten: "Pas battu, mais joue avec du hasard",
      beatable: "Peut être battu",
      failed: "Erreur pendant la preuve",
    },
    expertOnBoard: (beats, level, loses) => `Victoires : ${beats}. Défaites : ${loses}. Égalités : ${level}.`,
    heldExpert: (held, loses) =>
      `Personne ne peut battre l’Expert. Sans défaite : ${held}. Au moins une défaite : ${loses}.`,
    setAsideByHost: {
      open: "Écarter un programme",
      note: "Le concours continue sans lui. Rien n’est supprimé, et il pourra jouer au prochain.",
      act: "Écarter",
    },
    watching: {
      playingAgain: "Le duel est rejoué…",
      onlyOpening: (score) => `Ce n’est que le début. Le duel entier s’est terminé à ${score}.`,
      differs: "Le duel ne peut pas être rejoué, car il se passerait maintenant autrement.",
      noPrograms: "Les programmes n’ont pas été téléchargés. Vérifiez votre connexion, et réessayez.",
    },
    noPython: {
      download: "Python n’a pas été téléchargé. Vérifiez votre connexion, et réessayez.",
      noWebAssembly:
        "WebAssembly est désactivé dans ce navigateur, et Python en a besoin. Dans le Chrome d’une école, demandez l’ajout de ce site à JavaScriptJitAllowedForSites.",
      oldBrowser:
        "Ce navigateur est trop ancien pour Python. Utilisez Chrome ou Edge à partir de la version 112, Firefox à partir de 119, ou Safari à partir de 16.4.",
      memory: "Il n’y a pas assez de mémoire pour Python. Fermez des onglets ou des applis, puis rechargez cette page.",
      silent: "Python n’a pas démarré en une minute. Fermez des onglets ou des applis, puis rechargez cette page.",
      unknown: (error) => `Python s’est arrêté sur une erreur interne (${error}). Rechargez cette page.`,
    },
    matchesOf: (length) => `Chaque duel comptait ${length}.`,
    watch: "Voir",
    nonePlayed: "Aucun programme n’a pu jouer.",
    setOrder:
      "Si ses actions sont un set, votre propre Python peut les essayer dans un autre ordre, et jouer une autre partie. Triez-les pour obtenir partout la même.",
  },
} satisfies typeof english;
