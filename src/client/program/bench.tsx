import type { Fault } from "../../engine/contest/fault";
import { programmingOf } from "../../engine/contest/games";
import { replay, spellMoves } from "../../engine/contest/replay";
import type { Conditions } from "../../engine/contest/settings";
import { ladderConditions } from "../../engine/contest/stars";
import { SEATS } from "../../engine/seats";
import type { Sandbox } from "../../sandbox/sandbox";
import { faultInWords } from "../../views/contest/fault";
import { programScreenOf } from "../../views/contest/games";
import { Goal, Ladder, matchButtons, OutcomeCard } from "../../views/contest/ladder";
import { CallDetails, Frame, type Watched } from "../../views/contest/replay";
import { Progress } from "../../views/contest/results";
import type { Rung } from "../../views/play/program-screen";
import { byId, closest } from "../page";
import { startDuel } from "./duel";
import type { Editor } from "./editor";
import { DownloadError, openSandbox } from "./open-sandbox";
import { closeReplay, openReplay } from "./replay";
import { runTrial, type Trial } from "./trial";
import { show, t } from "./words";

const { workshop: words } = t;

export function showProblem(message: string): void {
  show("test-results", <p class="alert">{message}</p>);
}

/** Where the pupil's stars are kept. */
export interface Stars {
  earned: () => string[];
  add: (rung: string, source: string) => void;
}

/** How a Test ended. It is `unfinished` if nothing was learnt of the program. */
export type TestEnd = { kind: "ran" } | { kind: "failed"; fault: Fault } | { kind: "unfinished" };

/** The workshop's other side: the ladder, and whatever the program last played. */
export class Bench {
  private readonly conditions: Conditions;
  private readonly rungs: Rung[];
  private current: Rung;
  private sandbox = this.startSandbox();
  /** Counts what has been asked for, so that a slow result cannot cover a newer one. */
  private request = 0;
  private running: Promise<unknown> = Promise.resolve();
  private trial?: Trial;

  constructor(
    conditions: Conditions,
    private readonly editor: Editor,
    private readonly stars: Stars,
    /** Replaces the editor's text, and keeps what was there. */
    readonly openProgram: (source: string) => void = editor.replace,
  ) {
    this.conditions = ladderConditions(conditions);
    this.rungs = programScreenOf(conditions.game).rungs(t, conditions.variant);
    this.current = this.nextRung() ?? this.rungs[this.rungs.length - 1];
    this.showLadder();
    this.showGoal();
    byId("bench")?.addEventListener("click", (event) => {
      const { value } = (closest(event, ".rung, #next-rung, #matches button") as HTMLButtonElement | null) ?? {};
      const match = closest(event, "#matches") && this.trial?.matches.find(({ opponent }) => opponent === value);
      if (match) openReplay(match.watched);
      else if (value) this.choose(value);
    });
  }

  async test(source: string): Promise<TestEnd> {
    const rung = this.current;
    const end = await this.withSandbox(async (sandbox, isWanted): Promise<TestEnd> => {
      const trial = await runTrial({ sandbox, conditions: this.conditions, source, rung });
      if ("fault" in trial) {
        if (isWanted()) this.showFault(trial.fault, trial.watched);
        return { kind: "failed", fault: trial.fault };
      }
      const stars = this.stars.earned();
      const hasWon = trial.outcome.verdict === "beats";
      const hasNewStar =
        hasWon && programmingOf(this.conditions.game).ladder.includes(rung.id) && !stars.includes(rung.id);
      if (hasNewStar) this.stars.add(rung.id, source);
      if (isWanted())
        this.showTrial(rung, {
          ...trial,
          outcome: { ...trial.outcome, hasNewStar, next: hasWon ? this.nextRung() : undefined },
        });
      return { kind: "ran" };
    });
    return end ?? { kind: "unfinished" };
  }

  duel(source: string): void {
    const onFault = (fault: Fault, watched: Watched): void => this.showFault(fault, watched);
    void this.withSandbox((sandbox) => startDuel({ sandbox, conditions: this.conditions, source, onFault }));
  }

  showLadder(): void {
    const { conditions, rungs, current } = this;
    show(
      "ladder",
      <Ladder t={t} conditions={conditions} rungs={rungs} current={current} stars={this.stars.earned()} />,
    );
  }

  private showGoal(): void {
    const { conditions, current } = this;
    show("goal", <Goal t={t} conditions={conditions} current={current} />);
    show(
      "replay",
      <Frame t={t} conditions={conditions} turns={[]} seat={0} names={[words.yours, current.name]} shown={0} />,
    );
  }

  private nextRung(): Rung | undefined {
    const { ladder } = programmingOf(this.conditions.game);
    return this.rungs.find(({ id }) => ladder.includes(id) && !this.stars.earned().includes(id));
  }

  private choose(id: string): void {
    this.current = this.rungs.find((rung) => rung.id === id) ?? this.current;
    this.clear();
    show("test-results", <p>{words.pressTest}</p>);
    this.showLadder();
    this.showGoal();
    byId(`rung-${id}`)?.focus();
  }

  private clear(): void {
    this.request++;
    closeReplay();
    show("matches", null);
    byId("hint")?.removeAttribute("open");
    this.editor.markLine();
  }

  private async startSandbox(): Promise<Sandbox | null> {
    try {
      const onProgress = (share: number): void =>
        show("test-results", <Progress label={t.contest.loading} share={0.9 * share} />);
      const sandbox = await openSandbox({ threads: 1, programs: 1 }, onProgress);
      show("test-results", <p id="python-ready">{words.pressTest}</p>);
      return sandbox;
    } catch (error) {
      showProblem(error instanceof DownloadError ? words.loadFailed : t.contest.cannotStart);
      return null;
    }
  }

  /** One job at a time, and of those that wait only the newest. */
  private withSandbox<Result>(
    job: (sandbox: Sandbox, isWanted: () => boolean) => Promise<Result>,
  ): Promise<Result | undefined> {
    this.clear();
    const request = this.request;
    const isWanted = (): boolean => request === this.request;
    const done = this.running.then(async () => {
      if (!(await this.sandbox)) this.sandbox = this.startSandbox();
      const sandbox = await this.sandbox;
      if (!sandbox || !isWanted()) return undefined;
      show("test-results", <Progress label={words.playing} />);
      byId("test-results")?.scrollIntoView({ block: "nearest" });
      return job(sandbox, isWanted).catch(() => void showProblem(t.contest.cannotStart));
    });
    this.running = done;
    return done;
  }

  private showTrial(rung: Rung, trial: Trial): void {
    const { outcome, matches, at } = trial;
    const { warning } = matches[0].result.notes[0];
    const caution = warning && faultInWords(t, warning, this.conditions);
    this.trial = trial;
    this.editor.markLine(warning?.line, caution);
    show("test-results", <p class="outcome">{words.playing}</p>);
    openReplay(matches[0].watched, {
      at,
      onEnd: () => {
        show("test-results", [
          <OutcomeCard t={t} rung={rung} {...outcome} />,
          caution && <p class="alert">{caution}</p>,
        ]);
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
    showProblem(message);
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
