import type english from "../en/refusals";
import { format, place } from "./grammar";

export default {
  refusals: {
    no_such_tournament:
      "No hay ninguna clase con ese código. Compáralo con el de la pantalla. Una clase se borra tras medio año sin uso, o si quien organiza la borra.",
    not_the_host: "Solo quien organiza puede hacer eso. Su enlace privado permite seguir desde otro navegador.",
    not_a_player: "No estás en este torneo. Entra primero.",
    name_needed: "Escribe un nombre para jugar.",
    name_taken:
      "Ese nombre ya está en uso. Si eres tú, usa tu clave o pide ayuda a quien organiza. Si no, elige otro nombre.",
    no_such_player: "Elige a uno de los jugadores.",
    already_started: "Este torneo ya empezó, pero puedes mirar.",
    too_few_players: "Hacen falta al menos dos jugadores para empezar.",
    tournament_over: "Este torneo ya terminó.",
    decided_by_tournament: "El torneo decide quién juega después.",
    link_cut_short: "Este enlace está cortado. Pídelo otra vez, o cópialo entero.",
    cookies_needed:
      "Recess necesita cookies para recordar tu puesto. Permítelas, o abre esta página en tu navegador de siempre, y vuelve a intentarlo.",
    seat_in_use:
      "Solo quien invita puede liberar un puesto, antes de la primera jugada o mientras su amigo está ausente.",
    no_such_room:
      "No hay ninguna sala en este enlace. Las salas se borran tras 90 días sin jugar, pero con un toque empiezas otra partida.",
    no_such_page: "No hay ninguna página en esta dirección.",
    not_your_seat: "Estás mirando esta partida. Solo sus jugadores pueden hacer eso.",
    spent_token: "Ese enlace ya se usó, o está incompleto. Saca uno nuevo en el dispositivo que tiene el puesto.",
    foreign_origin: "Esa petición venía de otro sitio, así que no se realizó.",
    stale_turn: "La partida ya había avanzado, así que no se hizo nada. Mírala y, si quieres, inténtalo otra vez.",
    not_your_turn: "Todavía no te toca.",
    already_thrown: "Ya elegiste, y no se puede cambiar.",
    not_playing: "Ahora mismo no hay ninguna partida en curso.",
    cannot_resign: "En este juego no puedes rendirte, pero sí parar.",
    not_over: "Todavía no ha terminado.",
    room_full: "Los dos puestos están ocupados, pero puedes mirar.",
    already_seated: "Ya tienes el otro puesto de esta sala.",
    too_many_sockets: "En esta sala no caben más espectadores en directo. Recarga la página para seguir la partida.",
    nothing_to_undo: "No hay ninguna jugada que puedas deshacer.",
    game_over: "La partida ya había terminado.",
    unreadable_body: "Envía los campos como formulario o como objeto JSON.",
    headers_too_long: "Las cabeceras de esa petición son demasiado largas.",
    not_a_socket: "Esta dirección es para conexiones WebSocket.",
    length_required: "Una petición con cuerpo necesita la cabecera Content-Length.",
    too_fast: "Es mucho de golpe. Espera un minuto y vuelve a intentarlo.",
    unavailable: "Ahora no podemos llegar a la partida. Inténtalo de nuevo en un momento.",
    newer_format:
      "Esta sala se guardó con una versión más nueva de Recess. Está a salvo, y se abrirá cuando se actualice el sitio.",
    run_cut_off: "La prueba se cortó antes de terminar. Inténtalo de nuevo, quizá con menos rondas.",
    locked: "Este torneo está cerrado, pero puedes mirar.",
    too_few_programs: "Hacen falta al menos dos programas entregados.",
    not_a_contest: "Aquí no hay un concurso de programas que acepte eso.",
    program_needed: "El programa está vacío. Escribe uno y entrégalo.",
    unreadable_results:
      "No se pueden leer esos resultados. Recarga la página de quien organiza para repetir el concurso.",
    wrong_token: "Nadie tiene aquí esa clave. Revísala, o pide a quien organiza que te cambie de dispositivo.",
    token_for_code:
      "Eso es una clave. Escribe primero aquí el código de la clase, que tiene seis caracteres. La página siguiente pide tu clave.",
  },

  fields: {
    mine: "tu estrategia",
    mode: "modo",
    minutes: "minutos",
    clock: "segundos por jugada",
    title: "título",
    names: "nombres",
    source: "programa",
    player: "jugador",
    game: "juego",
    variant: "variante",
    opponent: "rival",
    first: "quién empieza",
    best_of: "duración",
    rounds: "rondas",
    seed: "semilla",
    move: "jugada",
    turn: "turno",
    name: "nombre",
    lang: "idioma",
    token: "clave",
    back: "volver",
    at: "número de jugada",
    a: "primera estrategia",
    b: "segunda estrategia",
  },

  mistakes: {
    notTogether: (field, other) => `Elige «${field}» o «${other}», no las dos cosas.`,
    unreadableCell: (dimensions) =>
      dimensions === 3
        ? "Escribe el piso, la fila y la columna, como 0 1 2."
        : "Escribe la fila y luego la columna, como 0 1.",
    outOfRange: (dimensions, last) =>
      `${dimensions === 3 ? "Los pisos, las" : "Las"} filas y las columnas van de 0 a ${last}.`,
    cellTaken: (at) => `Esa casilla ya está ocupada: ${place(at)}.`,
    unreadableThrow: (options) => `Eso no es una jugada aquí. Prueba con ${format.any(options)}.`,
    ambiguousThrow: (options) => `¿Quisiste decir ${format.any(options)}?`,
    notAChoice: (field, choices) => `«${field}» debe ser ${format.any(choices)}.`,
    notANumber: (field, min, max) =>
      `«${field}» debe ser un número entero de ${format.number(min)} a ${format.number(max)}.`,
    notFourRules: (field) => `«${field}» debe tener cuatro reglas, como rules.rock.my-last.beat-their-last.random.`,
    notText: (field) => `«${field}» debe ser texto o un número.`,
    tournamentFull: (max) => `Este torneo está lleno: tiene ${max} jugadores. Puedes mirar.`,
    nameTooLong: (max) => `Un nombre puede tener hasta ${max} caracteres.`,
    tooLarge: (max) => `Esa petición es demasiado grande. El límite es de ${format.number(max)} bytes.`,
    illegalList: (number, text, cause) => `La jugada ${number} («${text}») no se puede hacer. ${cause}`,
    tooLong: (field, max) => `«${field}» puede tener hasta ${format.number(max)} caracteres.`,
    otherWeapons: (field) =>
      `«${field}» tiene una jugada que no está entre estas armas. Elige otra jugada u otras armas.`,
  },
} satisfies typeof english;
