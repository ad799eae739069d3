import type english from "../en/work";

export default {
  work: {
    saved: (time) => `Guardado: ${time}`,
    saveStatus: {
      waiting: "Aún sin guardar…",
      inBrowser: "Guardado solo en este navegador.",
      notSent: "Sin guardar: no se pudo enviar. Este navegador lo conserva mientras tanto.",
      tooLong: "Sin guardar: es demasiado largo. Se conserva solo en este navegador hasta que lo acortes.",
      nowhere:
        "Sin guardar, y este navegador no puede conservarlo. Usa «Guardar un archivo», en Más, antes de cerrar esta página.",
    },
    fromElsewhere: "También trabajaste en esto en otro sitio. Las dos versiones están en Más.",
    onlyInBrowser:
      "Tu trabajo se guarda solo en este navegador, y Safari lo borra tras una semana sin entrar. Guarda un archivo para conservarlo.",
    leftBehind:
      "No se pudieron guardar tus últimos cambios. Se conservan en este navegador, y se guardarán cuando vuelvas a abrir tu trabajo aquí.",
    leftInTab:
      "No se pudieron guardar tus últimos cambios, y solo están en esta pestaña. Déjala abierta, usa tu clave en otra pestaña y luego vuelve.",
    goOn: "Continuar",
    notHandedIn: "Aún no hay nada entregado.",
    handedIn: {
      same: "Entregado: justo lo que ves aquí.",
      changed: "Entregaste algo distinto. Entrega otra vez para usar esto.",
    },
    carried: {
      same: "Viene de un concurso anterior. Volverá a jugar si no entregas otro.",
      changed: "Sigue inscrito tu programa de un concurso anterior. Entrega este para usarlo.",
    },
    versions: "Tus versiones",
    noVersions: "Lo que escribas aparecerá aquí.",
    empty: "(vacía)",
    inEditor: "en el editor",
    isHandedIn: "entregada",
    earnedStar: "ganó una estrella",
    ran: "funcionó",
    failed: "falló",
    notSent: "aún sin guardar",
    fromWorkshop: "del taller de este navegador",
    handIn: "Entregar",
    openFile: "Abrir un archivo",
    saveFile: "Guardar un archivo",
    notAProgram: "Ese archivo no es texto simple en UTF-8. Guárdalo como archivo .py en UTF-8 y ábrelo de nuevo.",
    startAgain: "Empezar de nuevo",
  },
} satisfies typeof english;
