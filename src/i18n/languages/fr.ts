import { capitalise, makeFormats } from "../formats";
import type english from "./en";

// Model-written. The spaces before ! ? : ; and inside « » are no-break spaces.

const format = makeFormats("fr");
const rounds = (count: number): string => format.count(count, { one: "manche", other: "manches" });
const place = (at: number[]): string =>
  at.length === 3 ? `étage ${at[0]}, ligne ${at[1]}, colonne ${at[2]}` : `ligne ${at[0]}, colonne ${at[1]}`;

export default {
  code: "fr",
  languageName: "Français",
  format,

  site: {
    tagline: "Pierre-papier-ciseaux et morpion, contre l’ordinateur ou entre amis. Sans compte ni publicité.",
    credit: "Créé par les mainteneurs de Recess. Logiciel libre, sous licence MIT.",
    language: "Langue",
    lobby: "Tous les jeux",
    offline: "L’envoi a échoué. Vérifiez votre connexion, puis réessayez.",
    reconnecting: "Votre connexion est coupée. Reconnexion…",
    problem: "Ça n’a pas marché",
  },

  greeting: {
    lobby: (name) => `Bienvenue ${name}, c’est l’heure de la récré !`,
    game: (name, game) => `Bienvenue ${name}, au jeu de ${game} !`,
    notYou: (name) => `Pas ${name} ?`,
    yourName: "Votre nom",
    save: "Enregistrer",
    unsetTitle: "Ce site est le vôtre ?",
    unsetDeployed: "Pour qu’il vous salue par votre nom, définissez le secret avec",
    unsetLocal: "Sur votre machine, ajoutez une ligne comme celle-ci au fichier .dev.vars :",
  },

  players: { defaults: ["Joueur 1", "Joueur 2"], computer: "Ordinateur", you: "Vous" },

  games: {
    rps: {
      name: "Pierre-papier-ciseaux",
      rules: "La pierre bat les ciseaux, qui battent le papier, qui bat la pierre.",
    },
    tictactoe: { name: "Morpion", rules: "Une case chacun à son tour. Alignez-en trois ; X commence." },
  },

  lobby: {
    play: "Jouer",
    playGame: (game) => `Jouer à ${game}`,
    opponent: "Adversaire",
    weapons: "Armes",
    board: "Plateau",
    length: "Durée",
    openEnded: "Sans limite",
    bestOf: (count) => `${count} manches`,
    first: "Qui commence",
    firstMovers: { me: "Moi", opponent: "L’adversaire" },
    rules: "Règles",
    recent: "Vos salons récents",
    learn: "Apprendre en jouant",
  },

  opponents: { random: "Hasard", casual: "Amateur", expert: "Expert", local: "Même écran", friend: "Un ami" },
  opponentNotes: {
    rps: {
      random: "Joue au hasard. Tout est affaire de chance.",
      casual: "Prédit votre coup d’après le précédent.",
      expert: "Apprend vos habitudes, et connaît celles des autres.",
    },
    tictactoe: {
      random: "Prend n’importe quelle case libre.",
      casual: "Gagne et bloque, mais ne voit pas les fourchettes.",
      expert: "Tend des pièges, et ne perd jamais en 3 × 3.",
    },
    local: "Deux personnes, tour à tour sur cet appareil.",
    friend: "Envoyez un lien, et jouez en direct à distance.",
  },

  room: {
    against: "vs",
    score: "Score",
    played: "Jouées",
    won: "Gagnées",
    lost: "Perdues",
    tied: "Nulles",
    connected: "en ligne",
    away: "hors ligne",
    yourTurn: "À vous de jouer",
    again: "Rejouer",
    rematch: "Revanche",
    askAgain: "On rejoue ?",
    stop: "Arrêter",
    send: "Jouer",
    refresh: "Actualiser pour voir la suite",
    joined: (name) => `${name} a rejoint la partie.`,
    wantsRematch: (name) => `${name} propose une revanche.`,
    waitingFor: (name) => `On attend ${name}…`,
    watching: (first, second) => `Vous regardez jouer ${first} et ${second}`,
    crowded: "Ce salon ne peut plus accueillir de spectateurs en direct.",
  },

  invite: {
    title: "Envoyez ce lien à un ami",
    link: "Lien d’invitation",
    copy: "Copier le lien",
    copied: "Copié !",
    share: "Partager",
    qr: "Code QR du lien d’invitation",
    waiting: "On attend votre ami. La partie commence dès son arrivée.",
    invitation: (host, game) => `${host} vous invite à une partie de ${game}`,
    preview: "Ouvrez le lien pour jouer en direct, sans compte.",
    seatFree: "Une place vous attend.",
    join: "Rejoindre la partie",
  },

  claim: {
    offer: "Continuer sur un autre appareil",
    warning: "Gardez ce lien pour vous : quiconque l’ouvre peut prendre votre place. Il ne sert qu’une fois.",
    link: "Lien privé vers votre place",
    title: "Continuer sur cet appareil ?",
    explanation: "Votre place passe à ce navigateur. L’autre ne pourra plus que regarder.",
    confirm: "Reprendre ma place ici",
  },

  farewell: {
    title: (name) => `Au revoir ${name}, merci d’avoir joué !`,
    over: "Les joueurs ont arrêté.",
    stopped: "C’est fini. Votre score est gardé si vous revenez.",
    ofAll: "de victoires en tout",
    ofDecided: "de victoires hors égalités",
  },

  tictactoe: {
    variants: { classic: "3 × 3", cube: "Cube 4 × 4 × 4" },
    rules: {
      classic:
        "Trois de vos marques sur une ligne, une colonne ou une diagonale gagnent. Un plateau plein sans alignement, c’est match nul.",
      cube: "Quatre étages forment un cube. Alignez quatre marques sur l’une de ses 76 lignes : dans un étage, à la verticale, ou en biais à travers les étages.",
    },
    keys: "Touchez une case, utilisez les flèches et Entrée, ou tapez ses numéros, à partir de 0.",
    cells: [
      "en haut à gauche",
      "en haut au milieu",
      "en haut à droite",
      "au milieu à gauche",
      "au centre",
      "au milieu à droite",
      "en bas à gauche",
      "en bas au milieu",
      "en bas à droite",
    ],
    place,
    board: "Plateau",
    layer: (layer) => `Étage ${layer}`,
    empty: "vide",
    typeMove: { classic: "Ligne et colonne : 0 1", cube: "Étage, ligne, colonne" },
    played: (who, cell) => `${who ? `${who} a` : "Vous avez"} joué ${cell}.`,
    toMove: (who, mark) => (who ? `${who} doit jouer ${mark}.` : `À vous de jouer (${mark}).`),
    wins: (who) => (who ? `${who} gagne !` : "Vous gagnez !"),
    winningLine: (cells) => `L’alignement : ${cells.join(", ")}.`,
    resigned: (who) => `${who ? `${who} a` : "Vous avez"} abandonné.`,
    draw: "Match nul.",
    undone: "Coup annulé.",
    resign: "Abandon",
    undo: "Annuler",
    hint: "Indice",
    replay: "Revoir",
  },

  coach: {
    name: "Le coach",
    summary: "Explorez n’importe quelle position de morpion, et comprenez le meilleur coup.",
    results: { win: "gagne", draw: "nul", loss: "perd", unknown: "inconnu" },
    key: (mark) =>
      `Chaque case libre indique l’issue pour ${mark} après ce coup, si chacun joue ensuite au mieux. Touchez-en une pour l’essayer.`,
    cubeKey:
      "Sur le cube, le coach n’affirme que ce qu’il prouve par des menaces successives. Un point d’interrogation signifie inconnu.",
    toMove: (mark) => `À ${mark} de jouer.`,
    advice: (cell, motive) => `Essayez ${cell} : ${motive}`,
    motives: {
      wins: "ce coup gagne en complétant une ligne.",
      blocks: "ce coup bloque la ligne adverse.",
      forks: "c’est une fourchette, deux menaces à la fois.",
      forces: "ce coup lance un gain forcé.",
      stopsFork: "ce coup pare une fourchette.",
      holds: "ce coup assure le nul, avec les meilleures chances de gain.",
      resists: "c’est perdu contre un jeu parfait, mais ce coup résiste.",
      builds: "c’est la case la plus forte qui semble sûre.",
    },
    forcingWin: (cells) => `Le gain forcé, avec chaque réponse : ${cells.join(", ")}.`,
    mistake: (number, mark, cell) => `Le coup ${number} a perdu la partie : ${mark} a joué ${cell}.`,
    wouldHold: (cells) => `Il fallait jouer ${format.any(cells)}.`,
    mightHold: (cells) => `Après ${format.any(cells)}, le coach ne trouve pas de perte forcée.`,
    showMistake: "Voir cette position",
    moves: "Coups",
    noMoves: "Aucun coup pour l’instant.",
    start: "Début",
    back: "Reculer",
    forward: "Avancer",
    end: "Fin",
  },

  weapons: { rock: "pierre", paper: "papier", scissors: "ciseaux", well: "puits", lizard: "lézard", spock: "Spock" },

  weaponWords: {
    rock: ["pierre"],
    paper: ["papier", "feuille"],
    scissors: ["ciseaux"],
    well: ["puits"],
    lizard: ["lézard"],
    spock: ["spock"],
  },

  victories: {
    "rock-scissors": "La pierre casse les ciseaux",
    "rock-lizard": "La pierre écrase le lézard",
    "paper-rock": "Le papier enveloppe la pierre",
    "paper-well": "Le papier recouvre le puits",
    "paper-spock": "Le papier réfute Spock",
    "scissors-paper": "Les ciseaux coupent le papier",
    "scissors-lizard": "Les ciseaux décapitent le lézard",
    "well-rock": "Le puits engloutit la pierre",
    "well-scissors": "Le puits engloutit les ciseaux",
    "lizard-paper": "Le lézard mange le papier",
    "lizard-spock": "Le lézard empoisonne Spock",
    "spock-rock": "Spock vaporise la pierre",
    "spock-scissors": "Spock brise les ciseaux",
  },

  rps: {
    variants: { classic: "Classique", well: "Avec le puits", spock: "Lézard, Spock" },
    picture: "Chaque flèche va d’une arme vers une arme qu’elle bat.",
    keys: "Touchez un coup, ou tapez son nom ou son numéro.",
    typeMove: "Ou tapez un coup",
    throws: "Votre coup",
    choose: "Choisissez votre coup.",
    ready: "prêt",
    choosing: "en cours…",
    isReady: (name) => `${name} a choisi.`,
    round: (number) => `Manche ${format.number(number)}.`,
    chose: (who, weapon) => `${who ? `${who} a` : "Vous avez"} choisi ${weapon}.`,
    wins: (who) => (who ? `${who} gagne !` : "Vous gagnez !"),
    tie: "Égalité.",
    winsMatch: (who, won, lost) => `${who ? `${who} gagne` : "Vous gagnez"} le match ${won} à ${lost} !`,
    recent: "Dernières manches, la plus récente d’abord",
    noRounds: "Vos manches s’afficheront ici.",
    recentRound: (mine, theirs, result) => `${mine} contre ${theirs} : ${result}`,
    results: { loses: "perdue", same: "nulle", beats: "gagnée" },
    resultLetters: { loses: "P", same: "N", beats: "G" },
  },

  thinking: {
    title: "À quoi pensait l’ordinateur ?",
    forecast: "Les chances qu’il donnait à votre coup :",
    notYet: "Jouez une manche, et il vous le dira.",
    guess: "Il jouait au hasard.",
    crowd: "Il s’est fié à ce que la plupart des gens jouent à ce stade.",
    mirror: "Il a repéré une régularité dans ses propres coups, et s’attendait à ce que vous en profitiez.",
    habit: (after, did, times, outOf) =>
      `${after.length > 0 ? `Après ${format.all(after)}, vous` : "Vous"} avez ${did} ${format.number(times)} fois sur ${format.number(outOf)}.`,
    echo: (length, weapon) =>
      `${length === 1 ? "La dernière manche avait" : `Les ${length} dernières manches avaient`} un air de déjà-vu, et vous aviez alors enchaîné avec ${weapon}.`,
    broken: "Cette fois, il s’attendait à ce que vous changiez.",
    sequence: (items) => items.join(" puis "),
    clues: {
      own: (weapons) => `${weapons} de votre part`,
      other: (weapons) => `${weapons} de sa part`,
      result: { loses: "une défaite", same: "une égalité", beats: "une victoire" },
      change: {
        loses: "un passage à un coup plus faible",
        same: "une répétition",
        beats: "un passage à un coup plus fort",
      },
      answer: {
        loses: "un coup battu par son coup précédent",
        same: "une copie de son coup précédent",
        beats: "un coup battant son coup précédent",
      },
      beat: (period) => `le même temps d’un rythme de ${period} manches`,
    },
    did: {
      weapon: (weapon) => `joué ${weapon}`,
      change: {
        loses: "joué ce qui perd contre votre dernier coup",
        same: "répété votre coup",
        beats: "joué ce qui bat votre dernier coup",
      },
      answer: {
        loses: "joué ce qui perd contre son dernier coup",
        same: "copié son dernier coup",
        beats: "joué ce qui bat son dernier coup",
      },
    },
  },

  proof: {
    title: "L’ordinateur peut-il tricher ?",
    next: "Non : il a déjà choisi son prochain coup. Voici le SHA-256 de ce coup et d’un sel secret, qu’il révèle après la manche.",
    last: "Vérifiez la dernière manche dans un terminal (sur Mac, avec shasum -a 256) :",
    expected: "Vous devez retrouver l’empreinte affichée avant votre coup :",
  },

  habits: {
    score: (count) => `Votre avance sur ${count === 1 ? "la dernière manche" : `les ${count} dernières manches`}`,
    mix: "La répartition de vos coups",
    reactions: "Ce que vous avez fait ensuite",
    after: { beats: "Après une victoire", loses: "Après une défaite", same: "Après une égalité" },
    next: { same: "Même coup", beats: "Plus fort", loses: "Plus faible" },
    key: "Un coup plus fort bat votre coup précédent ; un coup plus faible perd contre lui.",
  },

  chart: {
    summary: (count, end, high, low) =>
      `Victoires moins défaites sur ${rounds(count)} : ${format.signed(end)} à la fin, ${format.signed(high)} au plus haut, ${format.signed(low)} au plus bas.`,
    rounds,
  },

  lab: {
    name: "Le labo des stratégies",
    summary: "À pierre-papier-ciseaux, une stratégie vaut-elle mieux qu’une autre ? Faites-les s’affronter.",
    answer:
      "À la longue, rien ne bat un tirage au sort équitable des trois coups classiques, et ce tirage ne bat rien. Toute autre stratégie a une habitude : elle gagne contre certains adversaires, et perd contre celui qui la repère.",
    headToHead: "Duel",
    first: "Première stratégie",
    second: "Seconde stratégie",
    rounds: "Manches",
    seed: "Graine",
    run: "Lancer le duel",
    running: "Calcul en cours…",
    versus: (a, b) => `${a} contre ${b}`,
    conditions: (count, variant, seed) => `${rounds(count)} · ${variant} · graine ${seed}`,
    winsOf: (name) => `${name} gagne`,
    ties: "Égalités",
    lead: (name) => `Score cumulé : ${name}`,
    level: "Égalité parfaite : rien ne les départage ici.",
    leads: (name, lead) => `${name} mène de ${rounds(lead)}.`,
    verdicts: {
      luck: "Cela peut très bien être de la chance.",
      likely: "C’est sans doute plus que de la chance, mais essayez une autre graine ou plus de manches.",
      real: "C’est plus que de la chance.",
    },
    usualLead: (lead) => `À forces égales, l’écart ne dépasse pas ${format.number(lead)} dans environ 19 duels sur 20.`,
    download: "Télécharger les manches (CSV)",
    nextSeed: "Essayer la graine suivante",
    roundRobin: "Tournoi",
    runAll: "Lancer le tournoi",
    progress: (done, total) => `Duels joués : ${done} sur ${total}`,
    key: "Chacun contre tous, du meilleur au moins bon. Chaque case donne le % de victoires moins le % de défaites de la ligne contre la colonne, et mène à leur duel.",
    strategy: "Stratégie",
    mean: "Moyenne",
    strategiesTitle: "Les stratégies",
    strategies: {
      random: { name: "Hasard", note: "Donne la même chance à chaque arme." },
      "always-rock": { name: "Toujours pierre", note: "La bonne vieille pierre, à chaque fois." },
      cycle: { name: "Cycle", note: "Joue les armes dans l’ordre, encore et encore." },
      "never-repeat": { name: "Jamais deux fois", note: "Joue tout sauf son propre dernier coup." },
      "copy-last": { name: "Copieur", note: "Joue le dernier coup de l’adversaire." },
      "beat-last": { name: "Contre le dernier", note: "Joue ce qui aurait battu le dernier coup adverse." },
      "win-stay-lose-shift": {
        name: "Garde si ça gagne",
        note: "Répète un coup gagnant ; sinon, passe à l’arme suivante.",
      },
      "beat-most-frequent": {
        name: "Contre le favori",
        note: "Contre le coup adverse le plus fréquent des 300 dernières manches.",
      },
      casual: { name: "Amateur", note: "Prédit le prochain coup adverse d’après le précédent." },
      expert: { name: "Expert", note: "Suit des dizaines d’habitudes à la fois, et se fie à celles qui gagnent." },
    },
  },

  refusals: {
    no_such_room:
      "Il n’y a pas de salon à cette adresse. Les salons sont rangés après 90 jours sans jouer, mais une nouvelle partie vous attend.",
    no_such_page: "Il n’y a pas de page à cette adresse.",
    not_your_seat: "Vous regardez cette partie. Seuls ses joueurs peuvent faire cela.",
    spent_token: "Ce lien a déjà servi, ou il est incomplet. Prenez-en un nouveau sur l’appareil qui a la place.",
    foreign_origin: "Cette demande vient d’un autre site ; elle n’a pas été exécutée.",
    stale_turn: "La partie a avancé depuis cette demande.",
    not_your_turn: "Ce n’est pas encore votre tour.",
    already_thrown: "Vous avez déjà joué, et ce coup est définitif.",
    not_playing: "Aucune partie n’est en cours.",
    cannot_resign: "On n’abandonne pas à ce jeu, mais vous pouvez arrêter.",
    not_over: "Cette partie n’est pas encore finie.",
    room_full: "Les deux places sont prises, mais vous pouvez regarder.",
    already_seated: "Vous occupez déjà l’autre place de ce salon.",
    too_many_sockets:
      "Ce salon ne peut plus accueillir de spectateurs en direct. Actualisez sa page pour suivre la partie.",
    nothing_to_undo: "Vous n’avez aucun coup à annuler.",
    game_over: "La partie était déjà finie.",
    unreadable_body: "Envoyez les champs dans un formulaire ou un objet JSON.",
    not_a_socket: "Cette adresse est réservée aux connexions WebSocket.",
    length_required: "Une requête avec un corps doit avoir un en-tête Content-Length.",
    too_fast: "Cela fait beaucoup d’un coup. Attendez une minute, puis réessayez.",
    unavailable: "Le jeu est injoignable pour le moment. Réessayez dans un instant.",
    newer_format:
      "Ce salon a été enregistré par une version plus récente de Recess. Il est intact, et s’ouvrira après la mise à jour du site.",
    run_cut_off: "Ce calcul a été interrompu avant la fin. Réessayez, peut-être avec moins de manches.",
  },

  mistakes: {
    unreadableCell: (dimensions) =>
      dimensions === 3
        ? "Tapez l’étage, la ligne et la colonne, comme 0 1 2."
        : "Tapez la ligne puis la colonne, comme 0 1.",
    outOfRange: (dimensions, last) =>
      `Les ${dimensions === 3 ? "étages, les lignes" : "lignes"} et les colonnes vont de 0 à ${last}.`,
    cellTaken: (at) => `${capitalise(place(at))} : cette case est déjà prise.`,
    unreadableThrow: (options) => `Ce coup n’existe pas ici. Essayez ${format.any(options)}.`,
    ambiguousThrow: (options) => `Vouliez-vous dire ${format.any(options)} ?`,
    notAChoice: (field, choices) => `« ${field} » doit valoir ${format.any(choices)}.`,
    notANumber: (field, min, max) =>
      `« ${field} » doit être un nombre entier de ${format.number(min)} à ${format.number(max)}.`,
    notText: (field) => `« ${field} » doit être un texte ou un nombre.`,
    nameTooLong: (max) => `Un nom peut compter jusqu’à ${max} caractères.`,
    tooLarge: (max) => `Cette requête est trop grosse. La limite est de ${format.number(max)} octets.`,
    illegalList: (number, text, cause) => `Le coup ${number} (« ${text} ») est impossible. ${cause}`,
  },
} satisfies typeof english;
