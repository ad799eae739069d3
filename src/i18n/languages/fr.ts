import { capitalise, makeFormats, type Who } from "../formats";
import type english from "./en";

// Model-written. The spaces before ! ? : ; and inside « » are no-break spaces.

const format = makeFormats("fr");
const rounds = (count: number): string => format.count(count, { one: "manche", other: "manches" });
const has = (who: Who): string => (who ? `${who} a` : "Vous avez");
const lower = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);
const COMPUTER = "L’ordinateur";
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
    cancel: "Revenir",
    refresh: "Actualiser pour voir la suite",
    offline: "L’envoi a échoué. Vérifiez votre connexion, puis réessayez.",
    unplayed: "Pas joué :",
    reconnecting: "Votre connexion est coupée. Reconnexion…",
    polling: "Pas de direct : les nouvelles arrivent moins vite.",
    paused: "Mises à jour en pause. Touchez l’écran pour reprendre.",
    problem: "Ça n’a pas marché",
  },

  greeting: {
    lobby: (name) => `Bienvenue ${name}, c’est l’heure de la récré !`,
    game: (name, game) => `Bienvenue ${name}, pour une partie de ${lower(game)} !`,
    notYou: (name) => `Pas ${name ?? "vous"} ?`,
    yourName: "Votre nom",
    save: "Enregistrer",
    unsetTitle: "Ce site est le vôtre ?",
    unsetDeployed: "Pour qu’il vous salue par votre nom, définissez le secret avec",
    unsetLocal: "Sur votre machine, ajoutez une ligne comme celle-ci au fichier .dev.vars :",
  },

  players: { defaults: ["Joueur 1", "Joueur 2"], computer: "Ordinateur", theComputer: COMPUTER },

  games: {
    rps: {
      name: "Pierre-papier-ciseaux",
      play: "Jouer à pierre-papier-ciseaux",
      rules: "La pierre bat les ciseaux, qui battent le papier, qui bat la pierre.",
    },
    tictactoe: {
      name: "Morpion",
      play: "Jouer au morpion",
      rules: "Une case chacun à son tour. Alignez-en trois ; X commence.",
    },
  },

  lobby: {
    play: "Jouer",
    playFriend: "Jouer entre amis",
    options: "Options",
    opponent: "Adversaire",
    weapons: "Armes",
    board: "Plateau",
    length: "Durée",
    openEnded: "Sans limite",
    bestOf: (count) => `${(count + 1) / 2} manches gagnantes`,
    rounds,
    first: "Qui commence",
    firstMovers: { me: "Moi", opponent: "L’adversaire" },
    rules: "Règles",
    rulesOf: (variant) => `Règles : ${variant}`,
    levels: "Niveaux",
    feats: { open: "pas encore battu", beaten: "battu", held: "tenu en échec" },
    recent: "Vos salons récents",
    with: (name) => `Avec ${name}`,
    learn: "Apprendre en jouant",
  },

  challenge: {
    title: (count) => `Battrez-vous l’Expert en ${rounds(count)} ?`,
    dare: "Il repère vos habitudes au fil des coups.",
    start: "Essayer",
    best: (won, lost) => `Votre record : ${won} à ${lost}`,
    cost: (habit, lost) => `L’habitude qui vous a coûté le plus : ${lower(habit)} Vous en avez perdu ${lost}.`,
    noCost: "Aucune habitude ne vous a nettement coûté de manches.",
    shared: (won, lost) => `Pierre-papier-ciseaux : moi ${won}, l’Expert ${lost}`,
    toShare: "Votre résultat, à partager",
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
  },

  room: {
    played: {
      games: (count) => format.count(count, { one: "partie jouée", other: "parties jouées" }),
      rounds: (count) => format.count(count, { one: "jouée", other: "jouées" }),
    },
    tied: (count) => format.count(count, { one: "nulle", other: "nulles" }),
    series: (won, lost) => `Matchs ${won}–${lost}`,
    connected: "en ligne",
    away: "hors ligne",
    yourTurn: "À vous de jouer",
    wins: (who) => (who ? `${who} gagne !` : "Vous gagnez !"),
    lostBy: { resignation: (who) => `${has(who)} abandonné.` },
    again: "Rejouer",
    rematch: "Revanche",
    askAgain: "On rejoue ?",
    nextLevel: (level) => `Niveau ${level}`,
    somethingElse: "Jouer à autre chose",
    accept: "Accepter",
    stop: "Arrêter",
    confirmStop: "Arrêter maintenant ? La partie en cours sera effacée, sans gagnant. Les compteurs sont gardés.",
    resign: "Abandon",
    confirmResign: (winner) => `Abandonner ? ${winner} gagne cette partie.`,
    send: "Jouer",
    typing: "Taper mes coups",
    sound: "Son",
    joined: (name) => `${name} a rejoint la partie.`,
    isAway: (name) => `${name} est hors ligne.`,
    wantsRematch: (who) => `${who ? `${who} propose` : "Vous proposez"} une revanche.`,
    offers: (who, game) => `${who ? `${who} propose` : "Vous proposez"} une partie de ${lower(game)}.`,
    waitingFor: (name) => `On attend ${name}…`,
    watching: (first, second) => `Vous regardez jouer ${first} et ${second === COMPUTER ? lower(second) : second}`,
    crowded: "Ce salon ne peut plus accueillir de spectateurs en direct.",
  },

  invite: {
    title: "Envoyez ce lien à un ami",
    whoInvites: "Qui invite ? Votre nom",
    link: "Lien d’invitation",
    copy: "Copier le lien",
    copied: "Copié !",
    share: "Partager",
    qr: "Code QR du lien d’invitation",
    waiting: "On attend votre ami. La partie commence dès son arrivée.",
    someone: "Quelqu’un",
    invitation: (host, game) => `${host} vous invite à une partie de ${lower(game)}`,
    preview: "Ouvrez le lien pour jouer en direct, sans compte.",
    seatFree: "Une place vous attend.",
    join: "Rejoindre la partie",
    cancel: "Annuler l’invitation",
    cancelled: (who) => `${has(who)} annulé l’invitation.`,
    again: "Inviter à nouveau",
    someoneElse: "Libérer la place et réinviter",
    confirmFreeSeat: (name) =>
      `${name} perd sa place. La prochaine personne à suivre le même lien la reprend, avec son score.`,
  },

  claim: {
    offer: "Continuer sur un autre appareil",
    warning: "Gardez ce lien pour vous : quiconque l’ouvre peut prendre votre place. Il ne sert qu’une fois.",
    link: "Lien privé vers votre place",
    title: "Continuer sur cet appareil ?",
    explanation: "Votre place passe à ce navigateur. L’autre ne pourra plus que regarder.",
    confirm: "Reprendre ma place ici",
    moved: "Votre place est passée à un autre navigateur : celui-ci ne fait que regarder.",
  },

  farewell: {
    title: (name) => `Au revoir ${name}, merci d’avoir joué !`,
    over: "Les joueurs ont arrêté.",
    stopped: (who) => `${has(who)} arrêté. Les compteurs sont gardés si vous rejouez.`,
    ofAll: { games: "de victoires, sur toutes les parties", rounds: "de victoires, sur toutes les manches" },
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
    played: (who, cell) => `${has(who)} joué ${cell}.`,
    toMove: (who, mark) => (who ? `${who} doit jouer ${mark}.` : `À vous de jouer (${mark}).`),
    winningLine: (cells) => `L’alignement : ${cells.join(", ")}.`,
    draw: "Match nul.",
    undone: "Coup annulé.",
    undo: "Annuler",
    hint: "Indice",
    review: "Analyser",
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
    keys: "Touchez un coup, ou tapez son nom. Au clavier, appuyez sur son numéro, ou sur P (pierre), F (feuille), C, U (puits), L ou S.",
    shortcuts: { rock: "P", paper: "F", scissors: "C", well: "U", lizard: "L", spock: "S" },
    typeMove: "Ou tapez un coup",
    throws: "Votre coup",
    choose: "Choisissez votre coup.",
    ready: "a choisi",
    isReady: (name) => `${name} a choisi.`,
    round: (number) => `Manche ${format.number(number)}.`,
    chose: (who, weapon) => `${has(who)} choisi ${weapon}.`,
    tie: "Égalité.",
    winsMatch: (who, won, lost) => `${who ? `${who} gagne` : "Vous gagnez"} le match ${won} à ${lost} !`,
    drawnMatch: (each) => `Match nul, ${each} partout.`,
    recent: (who, results) => `${who ? `${who}, dernières manches` : "Vos dernières manches"} : ${results.join(", ")}`,
    noRounds: "Aucune manche pour l’instant",
    results: { loses: "perdue", same: "nulle", beats: "gagnée" },
  },

  thinking: {
    title: "Le coup que j’attendais de vous",
    notYet: "Jouez, et voyez ce que j’attendais",
    expected: (weapon, chance) => `J’attendais ${weapon}, à ${chance}.`,
    guess: "Je n’en avais aucune idée.",
    hunch: "Ce n’était qu’une intuition.",
    crowd: "C’est un coup fréquent ici.",
    mirror: "Je vous croyais en train de me déchiffrer.",
    habit: (after, did, times, outOf) =>
      `${after.length > 0 ? `Après ${format.all(after)}, vous` : "Vous"} avez ${did} ${format.number(times)} fois sur ${format.number(outOf)}.`,
    echo: (length, weapon) => `J’avais déjà vu ces ${rounds(length)}, suivies de ${weapon}.`,
    broken: "Cette fois, j’attendais autre chose.",
    clues: {
      own: (weapons) => `${weapons.join(" puis ")} de votre part`,
      other: (weapon) => `${weapon} de ma part`,
      result: { loses: "une défaite", same: "une égalité", beats: "une victoire" },
    },
    did: {
      weapon: (weapon) => `joué ${weapon}`,
      change: {
        loses: "joué ce que bat votre dernier coup",
        same: "répété votre coup",
        beats: "joué ce qui bat votre dernier coup",
      },
      answer: {
        loses: "joué ce que bat mon dernier coup",
        same: "copié mon dernier coup",
        beats: "joué ce qui bat mon dernier coup",
      },
    },
  },

  proof: {
    title: "Choisi avant votre coup",
    answer:
      "L’ordinateur ne peut pas tricher. Il choisit en premier, et affiche le SHA-256 de son coup et d’un sel secret. Après la manche, il révèle les deux.",
    next: "Pour son prochain coup :",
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
    link_cut_short: "Ce lien est incomplet. Redemandez-le, ou copiez-le en entier.",
    cookies_needed:
      "Recess a besoin des cookies pour garder votre place. Autorisez-les, ou ouvrez cette page dans votre navigateur habituel, puis réessayez.",
    seat_in_use: "Seul l’hôte peut libérer une place, avant le premier coup ou quand l’autre est hors ligne.",
    no_such_room:
      "Il n’y a pas de salon à cette adresse. Les salons sont rangés après 90 jours sans jouer, mais une nouvelle partie vous attend.",
    no_such_page: "Il n’y a pas de page à cette adresse.",
    not_your_seat: "Vous regardez cette partie. Seuls ses joueurs peuvent faire cela.",
    spent_token: "Ce lien a déjà servi, ou il est incomplet. Prenez-en un nouveau sur l’appareil qui a la place.",
    foreign_origin: "Cette demande vient d’un autre site ; elle n’a pas été exécutée.",
    stale_turn: "La partie avait déjà avancé : ce coup n’a pas été joué.",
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

  fields: {
    game: "jeu",
    variant: "variante",
    opponent: "adversaire",
    first: "qui commence",
    best_of: "durée du match",
    rounds: "manches",
    seed: "graine",
    move: "coup",
    turn: "tour",
    name: "nom",
    lang: "langue",
    token: "jeton",
    back: "retour",
    at: "numéro du coup",
    a: "première stratégie",
    b: "seconde stratégie",
    done: "duels joués",
  },

  mistakes: {
    notTogether: (field, other) => `Choisissez « ${field} » ou « ${other} », pas les deux.`,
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
