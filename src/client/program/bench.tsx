import type { Fault } from "../../engine/contest/fault";
import { programmingOf } from "../../engine/contest/games";
import { replay, spellMoves } from "../../engine/contest/replay";
import type { Conditions } from "../../engine/contest/settings";
import { ladderConditions } from "../../engine/contest/stars";
import { GAME_IDS, type GameId } from "../../engine/games";
import { EVERY_REPLY } from "../../engine/programming";
import { SEATS } from "../../engine/seats";
import { faultInWords } from "../../views/contest/fault";
import { programScreenOf } from "../../views/contest/games";
import { Goal, Ladder, matchButtons, OutcomeCard } from "../../views/contest/ladder";
import { CallDetails, Frame, type Watched } from "../../views/contest/replay";
import type { Rung } from "../../views/play/program-screen";
import { all, byId, closest } from "../page";
import { startDuel } from "./duel";
import type { Editor } from "./editor";
import { withHint } from "./hint";
import { closeReplay, openReplay } from "./replay";
import { Run, showProblem } from "./run";
import { playRungIn, runTrial, type Trial } from "./trial";
import { show, t } from "./words";

const { workshop: words } = t;

/** Where the pupil's stars are kept. */
export interface Stars {
  earned: () => string[];
  /** Called at every win, also of a star that is already there. */
  add: (rung: string, source: string) => void;
}

/** How a Test ended. It is `unfinished` if nothing was learnt of the program. */
export type TestEnd = { kind: "ran" } | { kind: "failed"; fault: Fault } | { kind: "unfinished" };

const isFromCs50 = (source: string): boolean => /^def minimax\(/m.test(source) && !/^def choose\b/m.test(source);

/** The workshop around the editor: the ladder, the hint, and whatever the program last played. */
export class Bench {
  private readonly conditions: Conditions;
  private readonly rungs: Rung[];
  private current: Rung;
  private run: Run;
  private trial?: Trial;
  private lastTested = "";

  constructor(
    conditions: Conditions,
    private readonly editor: Editor,
    private readonly stars: Stars,
    /** Replaces the editor's text, and keeps what was there. */
    private readonly openProgram: (source: string) => void,
  ) {
    this.conditions = ladderConditions(conditions);
    const screen = programScreenOf(conditions.game);
    this.rungs = screen.rungs(t, conditions.variant);
    this.current = this.rungsToEarn()[0] ?? this.rungs[this.rungs.length - 1];
    this.run = new Run(this.conditions);
    void this.run.prepare();
    editor.foldAlways(screen.helpers(t).map(({ code }) => code));
    this.showLadder();
    this.showGoal();
    byId("workshop")?.addEventListener("click", (event) => this.onClick(event));
    // More opens upwards, and on a phone its button can be at the top of the screen.
    byId("more")?.addEventListener("toggle", () => all("#more[open] .card")[0]?.scrollIntoView({ block: "nearest" }));
  }

  async test(source: string): Promise<TestEnd> {
    // Whoever pastes CS50's tic-tac-toe has come for the proof. They can choose another rung afterwards.
    if (isFromCs50(source) && !isFromCs50(this.lastTested)) this.choose(EVERY_REPLY);
    this.lastTested = source;
    const { conditions, current: rung } = this;
    const run = this.startRun();
    const trial = await run.attempt(() => runTrial({ play: playRungIn(run), conditions, source, rung }));
    if (!trial) return { kind: "unfinished" };
    if ("fault" in trial) {
      this.showFault(trial.fault, trial.watched);
      return { kind: "failed", fault: trial.fault };
    }
    const hasNewStar = trial.hasStar && !this.stars.earned().includes(rung.id);
    if (trial.hasStar) this.stars.add(rung.id, source);
    this.showTrial(trial, hasNewStar);
    return { kind: "ran" };
  }

  /** Against the program in the editor. */
  duel(): void {
    const { conditions, editor } = this;
    const onFault = (fault: Fault, watched: Watched): void => this.showFault(fault, watched);
    startDuel({ run: this.startRun(), conditions, editor, onFault });
  }

  showLadder(): void {
    const { conditions, rungs, current } = this;
    show(
      "ladder",
      <Ladder t={t} conditions={conditions} rungs={rungs} current={current} stars={this.stars.earned()} />,
    );
  }

  private onClick(event: Event): void {
    const { value = "" } = (closest(event, "button") as HTMLButtonElement | null) ?? {};
    const match = closest(event, "#matches") && this.trial?.matches.find(({ opponent }) => opponent === value);
    if (match) openReplay(match.watched);
    if (closest(event, "#stop")) this.stop();
    if (closest(event, "#add-hint")) this.addHint();
    if (closest(event, ".rung, #next-rung")) {
      this.choose(value);
      byId(`rung-${value}`)?.focus();
    }
  }

  private stop(): void {
    this.clear();
    show("test-results", <p>{`${words.stopped} ${words.pressTest}`}</p>);
    byId("test")?.focus();
  }

  private addHint(): void {
    const { hint } = this.current;
    if (hint) this.openProgram(withHint(t, this.conditions.game, this.editor.source(), hint));
    this.editor.selectGap();
  }

  private choose(id: string): void {
    const rung = this.rungs.find((each) => each.id === id);
    if (!rung) return;
    this.clear();
    this.current = rung;
    show("test-results", <p>{words.pressTest}</p>);
    this.showLadder();
    this.showGoal();
  }

  private clear(): void {
    this.run.stop();
    closeReplay();
    show("matches", null);
    this.editor.markLine();
  }

  private startRun(): Run {
    this.clear();
    this.run = new Run(this.conditions);
    this.run.showBusy();
    byId("bench")?.scrollIntoView({ block: "nearest" });
    return this.run;
  }

  private rungsToEarn(): Rung[] {
    const { ladder } = programmingOf(this.conditions.game);
    return this.rungs.filter(({ id }) => ladder.includes(id) && !this.stars.earned().includes(id));
  }

  /** The next one up that has no star yet, or else one that was skipped. */
  private nextRung(): Rung | undefined {
    const left = this.rungsToEarn();
    return left.find((rung) => this.rungs.indexOf(rung) > this.rungs.indexOf(this.current)) ?? left[0];
  }

  /** In a class, the teacher chooses the game. */
  private nextGame(): GameId | undefined {
    return byId("workshop")?.dataset.player ? undefined : GAME_IDS[GAME_IDS.indexOf(this.conditions.game) + 1];
  }

  private showGoal(): void {
    const { conditions, rungs, current } = this;
    show("goal", <Goal t={t} conditions={conditions} rungs={rungs} current={current} nextGame={this.nextGame()} />);
    show(
      "replay",
      <Frame t={t} conditions={conditions} turns={[]} seat={0} names={[words.yours, current.name]} shown={0} />,
    );
    // On a phone the ladder scrolls sideways. scrollIntoView would move the page too.
    const [ladder, rung] = ["ladder", `rung-${current.id}`].map((id) => byId(id)?.getBoundingClientRect());
    if (ladder && rung) byId("ladder")?.scrollBy(rung.x - ladder.x - (ladder.width - rung.width) / 2, 0);
  }

  private showTrial(trial: Trial, hasNewStar: boolean): void {
    const { outcome, hasStar, cautions, matches, at } = trial;
    const next = hasStar ? { rung: this.nextRung(), game: this.nextGame() } : undefined;
    const card = <OutcomeCard t={t} rung={this.current} {...outcome} hasNewStar={hasNewStar} next={next} />;
    const marked = cautions.find(({ line }) => line);
    this.trial = trial;
    this.editor.markLine(marked?.line, marked?.message);
    show("test-results", <p class="outcome">{words.playing}</p>);
    openReplay(matches[0].watched, {
      at,
      onEnd: () => {
        show("test-results", [card, cautions.map(({ message }) => <p class="alert">{message}</p>)]);
        show("matches", matches.length > 1 && matchButtons(t, matches));
        this.showLadder();
      },
    });
  }

  /** With what the function had been given, and on a board with the board. */
  private showFault(fault: Fault, match: Watched): void {
    const message = faultInWords(t, fault, this.conditions, match.names[1]);
    const turns = fault.moves ? replay(this.conditions, spellMoves(fault.moves)) : match.turns;
    const watched: Watched = { ...match, turns, seat: fault.moves ? SEATS[fault.moves.length % 2] : match.seat };
    this.editor.markLine(fault.line, message);
    closeReplay();
    // On a phone the editor is out of sight by now.
    showProblem(message, fault.line ? this.lastTested.split("\n")[fault.line - 1] : undefined);
    show(
      "replay",
      <div id="frame">
        {fault.moves && <Frame t={t} {...watched} shown={turns.length} />}
        {fault.moves || fault.round === turns.length + 1 ? (
          <CallDetails t={t} {...watched} earlier={turns.length} call={fault} />
        ) : (
          fault.printed && <pre>{fault.printed}</pre>
        )}
      </div>,
    );
  }
}
