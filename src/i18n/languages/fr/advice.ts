import type english from "../en/advice";

export default {
  advice: {
    kinds: {
      indentation: "Les espaces au début de cette ligne ne vont pas avec les lignes voisines.",
      noKey: "Le dictionnaire n’a pas cette clé.",
      readOnly: "Ici, un programme ne peut ni écrire de fichier ni utiliser le réseau.",
      fence: "Effacez les lignes qui commencent par ```. Ce n’est pas du Python.",
      equals: "Pour comparer deux choses, écrivez == et non =.",
      elif: "En Python, « else if » s’écrit elif.",
      lowerCase: (word) => `Écrivez ${word} en minuscules.`,
      colon: "Il manque deux-points à la fin de cette ligne.",
      allIndented:
        "La première ligne ne doit pas commencer par des espaces. Décalez d’autant toutes les lignes vers la gauche.",
      outsideFunction: "Cette ligne doit être dans la fonction. Mettez des espaces devant.",
      importIt: (name) => `Écrivez « import ${name} » en haut du programme.`,
      quotes: (name) => `Mettez-le entre guillemets : "${name}".`,
      didYouMean: (name) => `Vouliez-vous écrire ${name} ?`,
      unknownName: (name) =>
        `Python ne connaît pas le nom ${name}. Vérifiez son orthographe, ou donnez-lui d’abord une valeur.`,
      global: (name) => `Pour modifier ${name} dans une fonction, commencez-la par « global ${name} ».`,
      firstRound: "À la première manche, les deux listes sont vides.",
      noItem: "Il n’y a aucun élément à cette position. On compte à partir de 0.",
      zero: "C’est une division par zéro.",
      printIsNotReturn: "Écrivez return, pas print : print ne fait qu’afficher une valeur.",
      unclosed: "Sur cette ligne, une parenthèse, un crochet ou un guillemet n’a pas sa paire.",
      gap: "Il reste un trou ici. Écrivez votre propre code à la place de ___.",
      elseCondition: "else ne prend pas de condition. Écrivez elif, puis la condition, puis deux-points.",
      missing: (mark) => `Il manque « ${mark} » sur cette ligne.`,
      lineUp: (line) => `Commencez cette ligne par les mêmes espaces que la ligne ${line}.`,
      elseLineUp: (line) => `Mettez deux-points après else, et devant lui les mêmes espaces qu’à la ligne ${line}.`,
      indentBody:
        "Après une ligne qui finit par deux-points, la suivante commence plus à droite. Décalez celle-ci, ou ajoutez-en une au-dessus.",
      noBody: "Il n’y a rien sous cette ligne. Écrivez ce qui doit se passer à la ligne suivante, plus à droite.",
      blockOutside:
        "Cette ligne et celles du dessous doivent être dans la fonction. Décalez-les toutes vers la droite.",
      inHelper: (name) => `Cette ligne appelle ${name}, qui s’est arrêtée sur une erreur.`,
      listIsNotThrow: (name) =>
        `${name} est une liste, donc jamais égale à un coup. Son dernier coup est ${name}[-1], mais à la première manche il n’y en a pas encore.`,
      neverThrow: (value) =>
        `Aucun coup des listes ne vaut jamais ${value}. Ce sont des mots anglais en minuscules, comme "rock".`,
      neverMark: (value) => `Aucune marque ne vaut jamais ${value}. Une case contient "X", "O" ou "".`,
      moveIsTuple: "Un coup n’est jamais égal à une liste. Écrivez-le entre parenthèses, comme (1, 1).",
      squareBrackets: (name) => `Pour chercher dans ${name}, utilisez des crochets : ${name}[…].`,
      listIsNotKey: (name) => `${name} est toute une liste. Cherchez un seul de ses éléments.`,
    },
    useCharacter: (wrong, right) => `Python ne peut pas lire le caractère ${wrong} ici. Tapez ${right} à la place.`,
    invisible: [
      "Cette ligne contient une espace spéciale. Tapez une espace normale à la place.",
      "Cette ligne contient un caractère invisible. Effacez-le, ou retapez la ligne.",
    ],
  },
} satisfies typeof english;
