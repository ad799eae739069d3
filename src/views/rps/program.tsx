import { EVERYONE } from "../../engine/programming";
import type { Rps } from "../../engine/rps/game";
import type { StrategyId } from "../../engine/rps/strategies";
import { type RpsVariant, WEAPON_SETS } from "../../engine/rps/weapons";
import { otherSeat } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import {
  bonusRungs,
  face,
  type Helper,
  type Hint,
  helpersAsPython,
  type ProgramScreen,
  type Rung,
} from "../play/program-screen";
import { lesson } from "../play/python-lessons";
import { Hand, handAfter, ThrowButton } from "./arena";

export const rpsProgramScreen: ProgramScreen<Rps> = {
  starter: (t) => `def choose(mine, theirs):
    # ${t.workshop.comments.lists}
    # ${t.workshop.comments.example} ["rock", "paper"]
    # ${t.workshop.comments.change}
    return "rock"

${helpersAsPython(helpers(t))}`,

  helpers,
  rungs,

  picture: (t, { variant, last, played }, seat, isOpen) => [
    <div id="arena">
      {[seat, otherSeat(seat)].map((side) => (
        <Hand
          id={`hand-${side}-${played}`}
          {...(last ? handAfter(t, variant, last, side) : { icon: "fist", caption: "" })}
        />
      ))}
    </div>,
    isOpen && (
      <div id="throws" class={variant}>
        <fieldset aria-label={t.rps.throws} data-repeatable>
          {WEAPON_SETS[variant].ids.map((id, weapon) => (
            <ThrowButton t={t} id={id} weapon={weapon} thrown={null} />
          ))}
        </fieldset>
      </div>
    ),
  ],
};

function helpers(t: Messages): Helper[] {
  const code = `def last_of(throws):
    if len(throws) == 0:
        return "rock"
    return throws[-1]`;
  return [{ about: t.workshop.helpers.lastOf, code }];
}

function rungs(t: Messages, variant: RpsVariant): Rung[] {
  const { hints, opponents } = t.workshop;
  const { ids } = WEAPON_SETS[variant];
  const tableOf = (name: string): string => `${name} = {\n${ids.map((id) => `    "${id}": ___,\n`).join("")}}`;
  const table = tableOf("BEATS");
  const findSafeThrow = `ruled_out = ___
for throw in BEATS:
    if ___:
        return ___
return "rock"`;
  // With more weapons, several would lose to the one that is ruled out, so BEATS cannot say which is best.
  const safeThrow =
    variant === "classic"
      ? { python: lesson(t, "for"), table, code: findSafeThrow }
      : { python: lesson(t, "dictionary"), table: tableOf("SAFEST"), code: "return ___" };
  const fromLab = (id: StrategyId, faceName: string, hint: Hint): Rung => {
    const { name, note } = t.lab.strategies[id];
    return { id, name, habit: note, face: face(faceName), hint };
  };
  return [
    fromLab("always-rock", "boulder", { idea: hints.always, python: lesson(t, "return"), code: "return ___" }),
    {
      id: "giveaway",
      ...opponents.giveaway,
      face: face("sleepy"),
      hint: {
        idea: hints.giveaway,
        python: lesson(t, "if"),
        code: `if last_of(theirs) == ___:
    return ___
return ___`,
      },
    },
    fromLab("cycle", "wheel", {
      idea: hints.cycle(ids.join(", ")),
      python: lesson(t, "elif"),
      code: `if last_of(theirs) == ___:
    return ___
${"elif last_of(theirs) == ___:\n    return ___\n".repeat(ids.length - 2)}else:
    return ___`,
    }),
    fromLab("copy-last", "cat", {
      idea: hints.copy,
      python: lesson(t, "dictionary"),
      table,
      code: "return BEATS[___]",
    }),
    fromLab("beat-last", "boxer", {
      idea: hints.twoSteps,
      python: lesson(t, "variable"),
      table,
      code: `their_next = ___
return ___`,
    }),
    fromLab("never-repeat", "frog", { idea: hints.never, ...safeThrow }),
    fromLab("beat-most-frequent", "robot", {
      idea: hints.count,
      python: lesson(t, "max"),
      table,
      code: `my_favourite = ___
their_next = ___
return ___`,
    }),
    fromLab("random", "dice", { idea: variant === "well" ? t.lab.wellLesson : hints.random }),
    {
      id: EVERYONE,
      ...opponents.everyone,
      face: face("crowd"),
      hint: { idea: hints.everyone, python: lesson(t, "pairs") },
    },
    ...bonusRungs(t, t.opponentNotes.rps),
  ];
}
