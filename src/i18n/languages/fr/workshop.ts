import type english from "../en/workshop";

export default {
  workshop: {
    comments: {
      lists: "mine et theirs listent vos coups et les siens, du plus ancien au dernier.",
      example: "Après deux manches, theirs peut valoir",
      change: "Modifiez la ligne suivante, puis appuyez sur Tester.",
      board: "Chaque board[ligne][colonne] vaut :",
      moves: "me est votre marque. moves liste où jouer :",
      helpers: "Ces fonctions sont là pour vous aider.",
    },
    editor: "Votre programme",
    test: "Tester",
    forTeachers: "Pour une classe : organisez un tournoi depuis l’accueil, et choisissez le concours de programmes.",
    loadFailed: "Python n’a pas été téléchargé. Vérifiez votre connexion, et appuyez encore sur Tester.",
    verdicts: { beats: "Vous avez gagné", level: "Égalité", loses: "Vous avez perdu" },
    keys: "Ctrl+Entrée teste. Tab indente. Pour quitter l’éditeur, appuyez sur Échap puis Tab.",
    playAgainst: "Jouer contre lui",
    ladder: "Adversaires",
    beaten: (name) => `${name} : battu`,
    pressTest: "Appuyez sur Tester pour voir jouer votre programme.",
    playing: "Match en cours…",
    showCode: "Voir le code",
    addAbove: "Mettez ceci dans choose, juste au-dessus de sa dernière ligne.",
    wholeProgram: "Ceci est un programme entier.",
    newStar: "★ Une étoile !",
    yours: "Votre programme",
    record: (wins, ties, losses) => `Victoires : ${wins}, égalités : ${ties}, défaites : ${losses}.`,
    tooClose: "C’est si serré que cela peut être la chance.",
    wonMatches: (won, total, needed) => `Duels gagnés : ${won} sur ${total}. Il en faut ${needed} pour l’étoile.`,
    beatable: "On peut le battre",
    unbeatable: {
      title: "Personne ne peut le battre",
      detail: "Toutes les réponses ont été essayées, avec X et avec O, et aucune ne gagne.",
    },
    notBeaten: {
      title: "Rien ne l’a battu cette fois",
      detail: "Toutes les réponses ont été essayées. Mais il tire au sort, et pourrait perdre avec un autre tirage.",
    },
    step: "Moment du duel",
    skip: "Passer",
    round: (round) => `Manche ${round}`,
    moveOf: (game, move) => `Partie ${game}, coup ${move}`,
    given: "Il a reçu :",
    returned: "Il a renvoyé :",
    everyone: {
      name: "Tout le monde",
      habit: "Les dix adversaires, avec un seul programme. C’est ce qui compte en concours.",
    },
    opponents: {
      sleepy: { name: "Dormeur", habit: "Ne remarque jamais une ligne, ni la vôtre ni la sienne." },
      topRow: { name: "Ligne du haut", habit: "Vise la ligne du haut, sans chercher à bloquer." },
      racer: { name: "Bolide", habit: "Aligne deux marques, puis trois, au plus vite." },
      corners: { name: "Coins", habit: "Prend les coins, puis la ligne entre eux." },
      wall: { name: "Mur", habit: "Bloque toujours. Une seule menace ne suffit jamais." },
      everyReply: {
        name: "La preuve",
        habit: "Essaie toutes les réponses possibles. Ne perdez jamais, et la dernière étoile est à vous.",
      },
      grabber: { name: "Glouton", habit: "Prend une petite grille dès qu’il le peut." },
    },
    hints: {
      always: "Ce qui suit return est votre coup. Qu’est-ce qui bat la pierre ?",
      cycle:
        "Son dernier coup, theirs[-1], annonce le suivant. Écrivez un if pour chaque cas, et renvoyez ce qui le bat.",
      copy: "Il va jouer votre dernier coup : le dernier élément de votre liste, mine[-1]. Un dictionnaire peut dire ce qui le bat.",
      twoSteps: "Pensez deux coups plus loin. Il joue ce qui bat mine[-1]. Qu’est-ce qui bat cela ?",
      never:
        "Vous ignorez ce qu’il va jouer, mais vous savez ce qu’il ne jouera pas. Quel coup est le meilleur, une fois theirs[-1] écarté ?",
      count:
        'Il compte vos coups, et vous le pouvez aussi : mine.count("rock"). Trouvez votre favori, et vous connaîtrez sa réponse.',
      random:
        "Pas d’étoile ici, car rien ne le bat : il n’a aucune habitude à exploiter. Il ne peut pas vous battre non plus.",
      everyone:
        "Vous ne savez pas contre qui vous jouez, alors apprenez. Retenez ce qu’il a joué après chaque paire de coups, et attendez-vous à le revoir.",
      anyCell: "N’importe quelle case libre suffit ici. moves[0] est la première. Appuyez sur Tester !",
      win: "Gagnez si vous le pouvez. Essayez chaque coup dans une boucle for, avec wins(board, me, move).",
      block: "Bloquez. Si une case ferait gagner l’autre camp, other(me), prenez-la avant lui.",
      centre: "Le centre, (1, 1), est sur quatre lignes, plus que toute autre case. Prenez-le s’il est dans moves.",
      fork: "Faites une fourchette : un coup qui vous donne deux façons de gagner. Il ne peut en bloquer qu’une.",
      lookAhead:
        "Regardez jusqu’au bout. Un coup est aussi bon pour vous que sa meilleure réponse est mauvaise pour l’autre. Une fonction peut s’appeler elle-même pour le savoir.",
      take: "Prenez une petite grille dès que possible. Essayez chaque coup dans une boucle for, avec takes(board, me, move).",
      send: "Votre case choisit sa grille. Écartez les coups qui l’envoient là où il peut en prendre une.",
      score:
        "Donnez une note à chaque coup : plus s’il crée ou bloque une menace, moins s’il laisse beaucoup de choix. Jouez le meilleur.",
      search: "Celui-ci est très difficile. Regardez plusieurs coups à l’avance, et notez la position atteinte.",
    },
  },
} satisfies typeof english;
