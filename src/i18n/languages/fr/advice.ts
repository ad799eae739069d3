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
      unclosed: "Une parenthèse, un crochet ou un guillemet est ouvert ici, et jamais fermé.",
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
    },
    useCharacter: (wrong, right) => `Python ne peut pas lire le caractère ${wrong} ici. Tapez ${right} à la place.`,
    invisible: [
      "Cette ligne contient une espace spéciale. Tapez une espace normale à la place.",
      "Cette ligne contient un caractère invisible. Effacez-le, ou retapez la ligne.",
    ],
  },
} satisfies typeof english;
