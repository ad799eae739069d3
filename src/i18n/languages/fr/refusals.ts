import { capitalise } from "../../formats";
import type english from "../en/refusals";
import { format, place } from "./grammar";

export default {
  refusals: {
    no_such_tournament:
      "Aucune classe n’a ce code. Comparez-le à celui de l’écran. Une classe disparaît après six mois sans activité, ou si son hôte la supprime.",
    not_the_host: "Seul l’organisateur peut faire cela. Son lien privé permet d’organiser depuis un autre navigateur.",
    not_a_player: "Vous ne participez pas à ce tournoi. Rejoignez-le d’abord.",
    name_needed: "Indiquez un nom pour jouer.",
    name_taken:
      "Ce nom est pris. Si c’est vous, utilisez votre jeton, ou demandez à l’organisateur. Sinon, choisissez un autre nom.",
    no_such_player: "Choisissez un des joueurs.",
    already_started: "Ce tournoi a déjà commencé, mais vous pouvez le regarder.",
    too_few_players: "Il faut au moins deux joueurs pour commencer.",
    tournament_over: "Ce tournoi est terminé.",
    decided_by_tournament: "C’est le tournoi qui décide de la suite.",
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
    stale_turn: "La partie avait déjà avancé : rien n’a été fait. Regardez, puis recommencez si besoin.",
    not_your_turn: "Ce n’est pas encore votre tour.",
    already_thrown: "Vous avez déjà joué, et ce coup est définitif.",
    not_playing: "Aucune partie n’est en cours.",
    cannot_resign: "On n’abandonne pas à ce jeu, mais vous pouvez arrêter.",
    not_over: "Ce n’est pas encore fini.",
    room_full: "Les deux places sont prises, mais vous pouvez regarder.",
    already_seated: "Vous occupez déjà l’autre place de ce salon.",
    too_many_sockets:
      "Ce salon ne peut plus accueillir de spectateurs en direct. Actualisez sa page pour suivre la partie.",
    nothing_to_undo: "Vous n’avez aucun coup à annuler.",
    game_over: "La partie était déjà finie.",
    unreadable_body: "Envoyez les champs dans un formulaire ou un objet JSON.",
    headers_too_long: "Les en-têtes de cette requête sont trop longs.",
    not_a_socket: "Cette adresse est réservée aux connexions WebSocket.",
    length_required: "Une requête avec un corps doit avoir un en-tête Content-Length.",
    too_fast: "Cela fait beaucoup d’un coup. Attendez une minute, puis réessayez.",
    unavailable: "Le jeu est injoignable pour le moment. Réessayez dans un instant.",
    newer_format:
      "Ce salon a été enregistré par une version plus récente de Recess. Il est intact, et s’ouvrira après la mise à jour du site.",
    run_cut_off: "Ce calcul a été interrompu avant la fin. Réessayez, peut-être avec moins de manches.",
    locked: "Ce tournoi est verrouillé, mais vous pouvez le regarder.",
    too_few_programs: "Il faut au moins deux programmes rendus.",
    not_a_contest: "Aucun concours de programmes n’attend cela ici.",
    program_needed: "Le programme est vide. Écrivez-en un, puis rendez-le.",
    unreadable_results: "Ces résultats sont illisibles. Rechargez la page de l’hôte pour rejouer le concours.",
    wrong_token: "Personne ici n’a ce jeton. Vérifiez-le, ou demandez à l’organisateur de changer votre appareil.",
    token_for_code:
      "C’est un jeton. Tapez d’abord ici le code de la classe, qui a six caractères. La page suivante demande votre jeton.",
  },

  fields: {
    mine: "votre stratégie",
    mode: "formule",
    clock: "secondes par coup",
    title: "titre",
    names: "noms",
    source: "programme",
    player: "joueur",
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
    notFourRules: (field) =>
      `« ${field} » doit compter quatre règles, comme rules.rock.my-last.beat-their-last.random.`,
    notText: (field) => `« ${field} » doit être un texte ou un nombre.`,
    tournamentFull: (max) => `Ce tournoi est complet, avec ${max} joueurs. Vous pouvez le regarder.`,
    nameTooLong: (max) => `Un nom peut compter jusqu’à ${max} caractères.`,
    tooLarge: (max) => `Cette requête est trop grosse. La limite est de ${format.number(max)} octets.`,
    illegalList: (number, text, cause) => `Le coup ${number} (« ${text} ») est impossible. ${cause}`,
    tooLong: (field, max) => `« ${field} » peut compter jusqu’à ${format.number(max)} caractères.`,
    otherWeapons: (field) => `« ${field} » a un coup qui ne fait pas partie de ces armes. Changez de coup, ou d’armes.`,
  },
} satisfies typeof english;
