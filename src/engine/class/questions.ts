import type { ContestPrograms } from "../contest/program";
import { conditionsOf } from "../contest/settings";
import type { Work } from "../contest/versions";
import { type Fields, parseChoice } from "../fields";
import { GAME_IDS } from "../games";
import { isRefusal } from "../refusal";
import type { Tournament } from "../tournament/tournament";
import { type ClassRefusal, type Member, memberOf, type SchoolClass } from "./class";
import { namesIn } from "./class-view";
import { chosenMember } from "./hosting";
import { programFor } from "./marks";
import { type Lookups, workOf } from "./records";
import { type StarToCheck, starsToCheck } from "./work";

// What the workshop and the host's browser ask a class for. Only an author and the host are ever given a program.

export interface Answers {
  work: Work;
  program: { source: string | null };
  programs: ContestPrograms;
  stars: StarToCheck[];
}

export interface Question<Type extends keyof Answers = keyof Answers> {
  type: Type;
  visitor: string;
  fields: Fields;
}

type Answerer<Type extends keyof Answers> = (
  schoolClass: SchoolClass,
  tournament: Tournament,
  question: Question,
  lookups: Lookups,
) => Answers[Type] | ClassRefusal;

/** The caller's own, or for the host any player's. */
const work: Answerer<"work"> = (schoolClass, { settings }, { visitor, fields }, lookups) => {
  const own = memberOf(schoolClass, visitor);
  const isOwn = fields.player === undefined || fields.player === String(own?.id);
  if (!isOwn && visitor !== schoolClass.host) return { refused: "not_the_host" };
  const member: Member | ClassRefusal = isOwn
    ? (own ?? { refused: "not_a_player" })
    : chosenMember(schoolClass, fields);
  if (isRefusal(member)) return member;
  const game = parseChoice(fields, "game", GAME_IDS, settings.game);
  return isRefusal(game) ? game : workOf(lookups, member.id, game);
};

const ANSWERERS: { [Type in keyof Answers]: Answerer<Type> } = {
  work,
  program(schoolClass, tournament, question, lookups) {
    const found = work(schoolClass, tournament, question, lookups);
    if (isRefusal(found)) return found;
    return tournament.kind === "contest"
      ? { source: programFor(found, tournament)?.source ?? null }
      : { refused: "not_a_contest" };
  },
  programs(schoolClass, tournament, { visitor }, lookups) {
    if (visitor !== schoolClass.host) return { refused: "not_the_host" };
    if (tournament.kind !== "contest") return { refused: "not_a_contest" };
    const { players, settings, programSeed } = tournament;
    const names = namesIn(schoolClass, tournament);
    const programs = players.flatMap(({ id }) => {
      const source = programFor(workOf(lookups, id, settings.game), tournament)?.source;
      return source === undefined ? [] : { id, name: names.get(id) ?? "", source };
    });
    return { programs, conditions: conditionsOf(settings), programSeed };
  },
  stars: (schoolClass, _tournament, { visitor }, lookups) =>
    visitor === schoolClass.host ? starsToCheck(schoolClass, lookups) : { refused: "not_the_host" },
};

export function answer<Type extends keyof Answers>(
  schoolClass: SchoolClass,
  tournament: Tournament,
  question: Question<Type>,
  lookups: Lookups,
): Answers[Type] | ClassRefusal {
  return ANSWERERS[question.type](schoolClass, tournament, question, lookups);
}
