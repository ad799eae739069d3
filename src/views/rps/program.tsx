import { EVERYONE } from "../../engine/programming";
import type { Rps } from "../../engine/rps/game";
import type { StrategyId } from "../../engine/rps/strategies";
import { bestReplies, evenMix, type RpsVariant, WEAPON_SETS } from "../../engine/rps/weapons";
import { otherSeat } from "../../engine/seats";
import type { Messages } from "../../i18n/messages";
import type { ProgramScreen, Rung } from "../play/program-screen";
import { Hand, handAfter, ThrowButton } from "./arena";

export const rpsProgramScreen: ProgramScreen<Rps> = {
  starter: ({ workshop: { comments } }) => `def choose(mine, theirs):
    # ${comments.lists}
    # ${comments.example} ["rock", "paper"]
    # ${comments.change}
    return "rock"
`,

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

/** Each hint's code is a whole program, for whichever weapons are in play. */
function rungs(t: Messages, variant: RpsVariant): Rung[] {
  const { hints, everyone } = t.workshop;
  const set = WEAPON_SETS[variant];
  const name = (weapon: number): string => `"${set.ids[weapon % set.ids.length]}"`;
  const beats = (weapon: number): number => bestReplies(set, evenMix(set, [weapon % set.ids.length]))[0];
  const table = (title: string, answer: (weapon: number) => number): string =>
    `${title} = {\n${set.weapons.map((weapon) => `    ${name(weapon)}: ${name(answer(weapon))},\n`).join("")}}\n\n`;
  const program = (top: string, ...lines: string[]): string =>
    `${top}def choose(mine, theirs):\n${lines.map((line) => `    ${line}\n`).join("")}`;
  const BEATS = table("BEATS", beats);
  const OPENING = ["if not theirs:", '    return "rock"'];
  const safeAgainstOthers = (weapon: number): number =>
    bestReplies(
      set,
      evenMix(
        set,
        set.weapons.filter((other) => other !== weapon),
      ),
    )[0];
  const rung = (id: StrategyId, face: string, hint: string, code?: string): Rung => {
    const { name, note } = t.lab.strategies[id];
    return { id, name, habit: note, face, hint, code };
  };
  return [
    rung("always-rock", "boulder", hints.always, program("", 'return "paper"')),
    rung(
      "cycle",
      "wheel",
      hints.cycle,
      program(
        "",
        ...set.weapons
          .slice(0, -1)
          .flatMap((weapon) => [
            `if theirs and theirs[-1] == ${name(weapon)}:`,
            `    return ${name(beats(weapon + 1))}`,
          ]),
        `return ${name(beats(0))}`,
      ),
    ),
    rung("copy-last", "cat", hints.copy, program(BEATS, ...OPENING, "return BEATS[mine[-1]]")),
    rung(
      "beat-last",
      "boxer",
      hints.twoSteps,
      program(
        table("ANSWER", (weapon) => bestReplies(set, evenMix(set, bestReplies(set, evenMix(set, [weapon]))))[0]),
        ...OPENING,
        "return ANSWER[mine[-1]]",
      ),
    ),
    rung(
      "never-repeat",
      "frog",
      hints.never,
      program(table("SAFE", safeAgainstOthers), ...OPENING, "return SAFE[theirs[-1]]"),
    ),
    rung(
      "beat-most-frequent",
      "robot",
      hints.count,
      program(
        BEATS,
        ...OPENING,
        "favourite = max(BEATS, key=mine.count)",
        "their_throw = BEATS[favourite]",
        "return BEATS[their_throw]",
      ),
    ),
    rung("random", "dice", variant === "well" ? t.lab.wellLesson : hints.random),
    {
      id: EVERYONE,
      ...everyone,
      face: "crowd",
      hint: hints.everyone,
      code: program(
        `${BEATS}seen = {}\n\n`,
        "if len(theirs) < 2:",
        '    return "rock"',
        "seen.setdefault((mine[-2], theirs[-2]), []).append(theirs[-1])",
        "followers = seen.get((mine[-1], theirs[-1]), theirs)",
        "return BEATS[max(BEATS, key=followers.count)]",
      ),
    },
  ];
}
