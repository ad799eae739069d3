import type english from "../en/class";
import { format } from "./grammar";

export default {
  hostLink: {
    title: "Lien privé de l’hôte",
    ask: "Gardez votre lien privé",
    why: "Ce lien est le seul moyen d’organiser cette classe depuis un autre navigateur. Gardez-le là où vous seul le voyez, et ne le projetez pas : qui l’ouvre devient l’hôte.",
    saved: "Je l’ai gardé",
    renew: "Créer un nouveau lien",
    confirmRenew: "Créer un nouveau lien ? L’ancien ne marchera plus : gardez bien le nouveau.",
    hint: "Vous êtes l’hôte ? Ouvrez votre lien privé, ou reprenez le navigateur où vous organisiez.",
  },

  classList: {
    title: "Liste de la classe",
    link: "Liste de la classe (privée)",
    private: "Cette page n’est que pour vous. Ne la projetez pas.",
    download: "Résultats de toute la classe (CSV)",
    starsWaiting:
      "Cette page confirme les nouvelles étoiles, en faisant jouer les programmes qui les ont gagnées. Attendez la fin avant de télécharger les résultats.",
    pupils: (count) => format.count(count, { one: "élève", other: "élèves" }),
    name: "Nom",
    hasLeft: "a quitté",
    tournaments: "Tournois",
    sameCode: (names) => `Les programmes de ${names} sont identiques, commentaires et espaces mis à part.`,
    sameStarter: (names) => `Les programmes de ${names} sont le programme de départ, inchangé.`,
    slips: "Un coupon par élève, avec son jeton",
    print: "Imprimer les coupons",
    qr: "Code QR du lien de cet élève",
    delete: "Supprimer cette classe",
    confirmDelete: "Supprimer cette classe, avec le travail de chaque élève et tous les résultats ? C’est définitif.",
    deleteForGood: "Supprimer pour de bon",
    keptFor: "Une classe est gardée six mois après son dernier changement.",
  },
} satisfies typeof english;
