import type { Refusal } from "../engine/all-refusals";
import type { ContestPrograms, StoredProgram } from "../engine/contest/program";
import { conditionsOf } from "../engine/contest/settings";
import { isRefusal } from "../engine/refusal";
import type { ResultMessage } from "../engine/room/room";
import type { OutboxMessage } from "../engine/rules";
import type { TournamentAction, TournamentCommand, TournamentMessage } from "../engine/tournament/act";
import { openTournament, tournamentRules } from "../engine/tournament/act";
import { rankPlayers } from "../engine/tournament/ranking";
import type { Tournament, TournamentSettings } from "../engine/tournament/tournament";
import { playerOf } from "../engine/tournament/tournament";
import type { TournamentView } from "../engine/tournament/view";
import { seesStandings, viewTournament } from "../engine/tournament/view";
import { messagesFor } from "../i18n/messages";
import { gameAlertOf } from "../views/tournament/data";
import { renderTournament } from "../views/tournament/page";
import { stubOf } from "./bindings";
import type { ObjectCall } from "./call";
import { PROTOCOL, pageContextFor } from "./call";
import type { TournamentRow } from "./formats/tournament";
import { TOURNAMENT_STORAGE } from "./formats/tournament";
import type { CallResult } from "./live-object";
import { LiveObject } from "./live-object";
import { loadPrograms, saveProgram, savePrograms } from "./programs";
import { RowStore } from "./row";
import type { Connection } from "./sockets";
import { connectionsOf, push } from "./sockets";

/** Pushes of standings and ranks are throttled to this, so that their cost does not grow with the number of games. */
const THROTTLE_MS = 1000;

/** One game can shift hundreds of ranks. This many players are pushed each time, and the rest later. */
const RANKS_PER_PUSH = 20;

/** A call waits this long for the rooms that its action opened, so that it can usually name them. */
const ROOM_WAIT_MS = 1500;

/** A room whose answer took longer has used up too much of its first clock, and is booked again. */
const LATE_ANSWER_MS = 5000;

/** One tournament. Its games are rooms, which it opens through its outbox and which send their results through theirs. */
export class TournamentObject extends LiveObject<Tournament, TournamentCommand, TournamentMessage> {
  protected readonly store = new RowStore(this.ctx.storage, TOURNAMENT_STORAGE);
  protected readonly rules = tournamentRules;
  protected readonly maxSockets = 1200;

  // Losing any of these to hibernation costs a repeated push, and nothing more.
  private readonly ranksShown = new Map<string, number>();
  private revisionShown = 0;
  private isPushScheduled = false;

  /** Null if the code is in use. */
  async create(
    call: ObjectCall,
    code: string,
    settings: TournamentSettings,
  ): Promise<CallResult<TournamentView> | null> {
    const existing = this.load(call.protocol);
    if (!isRefusal(existing)) return null;
    if (existing === TOURNAMENT_STORAGE.missing)
      await this.open(code, { state: openTournament(code, settings, call.visitor.id, Date.now()), messages: [] });
    return this.read(call);
  }

  async read(call: ObjectCall): Promise<CallResult<TournamentView>> {
    const row = this.load(call.protocol);
    if (isRefusal(row)) return { view: null, refusal: row };
    await this.run(row, null);
    return { view: viewTournament(row.state, call.visitor.id, { ...call, now: Date.now() }) };
  }

  async perform(call: ObjectCall, action: TournamentAction): Promise<CallResult<TournamentView>> {
    const row = this.load(call.protocol);
    if (isRefusal(row)) return { view: null, refusal: row };
    const givenNames = action.type === "join" ? messagesFor(row.state.settings.lang).tournament.givenNames() : [];
    const command = { ...action, visitor: call.visitor.id, lang: call.lang, givenNames };
    const running = this.run(row, command);
    // `run` has saved the row by now and nothing has been awaited, so the row and the programs are stored together.
    const after = this.load();
    if (!isRefusal(after)) savePrograms(this.ctx.storage, row.state, after.state, action.fields);
    const { refusal, sending } = await running;
    await Promise.race([sending, scheduler.wait(ROOM_WAIT_MS)]);
    return { refusal, ...(await this.read(call)) };
  }

  /** The visitor's own, which is null until they hand one in. */
  ownProgram({ protocol, visitor }: ObjectCall): { source: string | null } | Refusal {
    const row = this.load(protocol);
    if (isRefusal(row)) return row;
    const player = playerOf(row.state, visitor.id);
    return player
      ? { source: loadPrograms(this.ctx.storage, [player])[0]?.source ?? null }
      : { refused: "not_a_player" };
  }

  allPrograms({ protocol, visitor }: ObjectCall): ContestPrograms | Refusal {
    const row = this.load(protocol);
    if (isRefusal(row)) return row;
    if (visitor.id !== row.state.host) return { refused: "not_the_host" };
    if (row.state.kind !== "contest") return { refused: "not_a_contest" };
    const { players, settings, programSeed } = row.state;
    return {
      programs: loadPrograms(this.ctx.storage, players),
      conditions: conditionsOf(settings),
      programSeed,
    };
  }

  /** Null if the room should send this again. */
  async recordResult(protocol: number, room: string, result: ResultMessage): Promise<{ isLastGame: boolean } | null> {
    const row = this.load(protocol);
    if (isRefusal(row)) return row === TOURNAMENT_STORAGE.missing ? { isLastGame: true } : null;
    const { state } = (await this.run(row, { type: "result", room, result })).row;
    return { isLastGame: state.phase !== "playing" };
  }

  /** Opens the tournament that a class goes on to. Asked twice, it opens once. Null if it should be asked again. */
  async openNext(
    protocol: number,
    successor: Tournament,
    programs: StoredProgram[],
  ): Promise<"next-opened" | "next-code-taken" | null> {
    const row = this.load(protocol);
    if (!isRefusal(row)) return row.state.previous === successor.previous ? "next-opened" : "next-code-taken";
    if (row !== TOURNAMENT_STORAGE.missing) return null;
    for (const program of programs) saveProgram(this.ctx.storage, program);
    await this.open(successor.code, { state: successor, messages: [] });
    return "next-opened";
  }

  protected async deliver({ to, body }: OutboxMessage<TournamentMessage>): Promise<TournamentCommand | null> {
    if ("successor" in body) {
      const programs = loadPrograms(this.ctx.storage, body.successor.players);
      const type = await stubOf(this.env.TOURNAMENTS, to).openNext(PROTOCOL, body.successor, programs);
      return type && { type };
    }
    const bookedAt = await stubOf(this.env.ROOMS, to).book(PROTOCOL, to, body);
    const isInTime = bookedAt !== null && (body.isAnnounced || Date.now() - bookedAt < LATE_ANSWER_MS);
    return isInTime ? { type: "delivered", room: to } : null;
  }

  /** Those whose own card has changed are pushed at once. */
  protected announce(row: TournamentRow, before: Tournament): void {
    this.scheduleStandingsPush();
    const changed = new Set(before.players).symmetricDifference(new Set(row.state.players));
    const visitors = new Set([...changed].map(({ visitor }) => visitor));
    const isForAll = (["phase", "pausedAt", "next"] as const).some((key) => before[key] !== row.state[key]);
    this.show(row, isForAll ? this.connections : [...visitors].flatMap((id) => connectionsOf(this.ctx, id)));
  }

  private scheduleStandingsPush(): void {
    if (this.isPushScheduled) return;
    this.isPushScheduled = true;
    setTimeout(() => this.orLog("push", () => this.pushStandings()), THROTTLE_MS);
  }

  private pushStandings(): void {
    this.isPushScheduled = false;
    const row = this.load();
    if (isRefusal(row)) return;
    const tournament = row.state;
    const ranks = new Map(rankPlayers(tournament).map(({ visitor }, index) => [visitor, index + 1]));
    const { watching = [], playing = [] } = Object.groupBy(
      this.connections.filter(({ wantsAlerts }) => !wantsAlerts),
      ({ visitor, wantsStandings }) => (seesStandings(tournament, visitor.id, wantsStandings) ? "watching" : "playing"),
    );
    const outdated = playing.filter(({ visitor }) => this.ranksShown.get(visitor.id) !== ranks.get(visitor.id));
    const hasChanged = this.revisionShown !== tournament.revision;
    this.revisionShown = tournament.revision;
    this.show(row, [...(hasChanged ? watching : []), ...outdated.slice(0, RANKS_PER_PUSH)]);
    if (outdated.length > RANKS_PER_PUSH) this.scheduleStandingsPush();
  }

  protected isPlayer(tournament: Tournament, { visitor }: ObjectCall): boolean {
    return visitor.id === tournament.host || playerOf(tournament, visitor.id) !== undefined;
  }

  protected show({ state: tournament }: TournamentRow, recipients: Connection[]): void {
    if (recipients.length === 0) return;
    const ranked = rankPlayers(tournament);
    const keyOf = (call: ObjectCall): string => {
      const isKnown = this.isPlayer(tournament, call) || tournament.removedVisitors.includes(call.visitor.id);
      return [isKnown && call.visitor.id, call.pageMode, call.wantsAlerts, call.lang, call.origin].join();
    };
    push(recipients, keyOf, (call) => {
      const view = viewTournament(tournament, call.visitor.id, { ...call, now: Date.now(), ranked });
      if (call.wantsAlerts) return JSON.stringify(gameAlertOf(view));
      if (view.you) this.ranksShown.set(call.visitor.id, view.you.rank);
      // Strangers share one rendering, so it must hold no name of theirs.
      return renderTournament({
        pageContext: { ...pageContextFor(call, this.env), name: null },
        view,
        mode: call.pageMode ?? null,
      });
    });
  }
}
