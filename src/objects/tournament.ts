import type { Refusal } from "../engine/all-refusals";
import type { ContestPrograms } from "../engine/contest/program";
import { conditionsOf, tidyProgram } from "../engine/contest/settings";
import { withHandIn, withSavedWork } from "../engine/contest/work";
import type { Fields } from "../engine/fields";
import { makeSecret } from "../engine/random";
import { isRefusal } from "../engine/refusal";
import type { ResultMessage } from "../engine/room/room";
import { DAY_MS } from "../engine/room/room";
import type { OutboxMessage } from "../engine/rules";
import type { TournamentAction, TournamentCommand, TournamentMessage } from "../engine/tournament/act";
import { openTournament, tournamentRules } from "../engine/tournament/act";
import type { Desk } from "../engine/tournament/contest-view";
import { withGivenNames } from "../engine/tournament/joining";
import { rankPlayers } from "../engine/tournament/ranking";
import type { Player, Tournament, TournamentSettings } from "../engine/tournament/tournament";
import { playerOf, playersById } from "../engine/tournament/tournament";
import type { TournamentView } from "../engine/tournament/view";
import { seesStandings, viewTournament } from "../engine/tournament/view";
import { messagesFor } from "../i18n/messages";
import { isStarter } from "../views/contest/python";
import { gameAlertOf } from "../views/tournament/data";
import { renderTournament } from "../views/tournament/page";
import { stubOf } from "./bindings";
import type { ObjectCall } from "./call";
import { PROTOCOL, pageContextFor } from "./call";
import type { TournamentRow } from "./formats/tournament";
import { TOURNAMENT_STORAGE } from "./formats/tournament";
import type { CallResult } from "./live-object";
import { LiveObject } from "./live-object";
import { deleteRows, loadDesk, loadPrograms, rowsOf, saveProgram, saveWork } from "./programs";
import { RowStore } from "./row";
import { secureRandom } from "./secure-random";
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

const givenNamesOf = ({ settings }: Tournament): string[] => messagesFor(settings.lang).tournament.givenNames();

/** One tournament. Its games are rooms, which it opens through its outbox and which send their results through theirs. */
export class TournamentObject extends LiveObject<Tournament, TournamentCommand, TournamentMessage> {
  protected readonly store = new RowStore(this.ctx.storage, TOURNAMENT_STORAGE);
  protected readonly rules = tournamentRules;
  protected readonly maxSockets = 1200;

  // Losing any of these to hibernation costs a repeated push, and nothing more.
  private readonly ranksShown = new Map<string, number>();
  private revisionShown = 0;
  private isPushScheduled = false;
  private hasWorkChanged = false;

  /** Null if the code is in use. */
  async create(
    call: ObjectCall,
    code: string,
    settings: TournamentSettings,
  ): Promise<CallResult<TournamentView> | null> {
    const existing = this.load(call.protocol);
    if (!isRefusal(existing)) return null;
    if (existing === TOURNAMENT_STORAGE.missing)
      await this.open(code, {
        state: openTournament(code, settings, call.visitor.id, Date.now(), makeSecret(secureRandom)),
        messages: [],
      });
    return this.read(call);
  }

  async read(call: ObjectCall): Promise<CallResult<TournamentView>> {
    const row = this.load(call.protocol);
    if (isRefusal(row)) return { view: null, refusal: row };
    await this.run(row, null);
    return { view: this.viewFor(row.state, call) };
  }

  async perform(call: ObjectCall, action: TournamentAction): Promise<CallResult<TournamentView>> {
    const row = this.load(call.protocol);
    if (isRefusal(row)) return { view: null, refusal: row };
    const givenNames = action.type === "join" ? givenNamesOf(row.state) : [];
    const command = { ...action, visitor: call.visitor.id, lang: call.lang, givenNames };
    const running = this.run(row, command);
    // `run` has saved the row by now and nothing has been awaited, so the row and the programs are stored together.
    const after = this.load();
    if (!isRefusal(after)) this.savePrograms(row.state, after.state, action.fields);
    // The push that `run` made went before the program was stored.
    if (!isRefusal(after) && action.type === "program") this.show(after, connectionsOf(this.ctx, call.visitor.id));
    const { refusal, sending } = await running;
    // A second request to go on sends nothing new, and has to wait for the next tournament too.
    const isRepeat = action.type === "again" && row.state.next !== null;
    await Promise.race([isRepeat ? this.send(row.id, row.outbox) : sending, scheduler.wait(ROOM_WAIT_MS)]);
    return { refusal, ...(await this.read(call)) };
  }

  /** A Test writes the pupil's own row, and is pushed to the host alone. */
  async storeWork({ protocol, visitor }: ObjectCall, fields: Fields): Promise<{ isSaved: true } | Refusal> {
    const row = this.load(protocol);
    if (isRefusal(row)) return row;
    const { kind, next, settings, touchedAt } = row.state;
    const player = playerOf(row.state, visitor.id);
    if (!player) return { refused: "not_a_player" };
    // The next tournament already has its copy, so the browser has to keep this for that one.
    if (kind !== "contest" || next) return { refused: next ? "tournament_over" : "not_a_contest" };
    const { work, program } = loadDesk(this.ctx.storage, player, settings.game);
    const saved = withSavedWork(work, program, settings.game, fields);
    if (isRefusal(saved)) return saved;
    saveWork(this.ctx.storage, player, settings.game, saved);
    if (saved.handInTest !== work.handInTest) this.show(row, connectionsOf(this.ctx, visitor.id));
    this.hasWorkChanged = true;
    this.scheduleStandingsPush();
    // Homework keeps its tournament from expiring.
    if (Date.now() - touchedAt > DAY_MS) await this.run(row, { type: "touch" });
    return { isSaved: true };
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
    rows: [string, unknown][],
  ): Promise<"next-opened" | "next-code-taken" | null> {
    const row = this.load(protocol);
    if (!isRefusal(row)) return row.state.previous === successor.previous ? "next-opened" : "next-code-taken";
    if (row !== TOURNAMENT_STORAGE.missing) return null;
    for (const [key, value] of rows) this.ctx.storage.kv.put(key, value);
    await this.open(successor.code, { state: successor, messages: [] });
    return "next-opened";
  }

  protected async deliver({ to, body }: OutboxMessage<TournamentMessage>): Promise<TournamentCommand | null> {
    if ("successor" in body) {
      const { successor, needsNames } = body;
      const named = needsNames ? withGivenNames(successor, givenNamesOf(successor), secureRandom) : successor;
      const rows = rowsOf(this.ctx.storage, successor.players);
      const type = await stubOf(this.env.TOURNAMENTS, to).openNext(PROTOCOL, named, rows);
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
    const isForAll = (["phase", "pausedAt", "next", "host"] as const).some((key) => before[key] !== row.state[key]);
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
    const hosts = this.hasWorkChanged ? watching.filter(({ visitor }) => visitor.id === tournament.host) : [];
    this.hasWorkChanged = false;
    this.show(row, [...(hasChanged ? watching : hosts), ...outdated.slice(0, RANKS_PER_PUSH)]);
    if (outdated.length > RANKS_PER_PUSH) this.scheduleStandingsPush();
  }

  private viewFor(tournament: Tournament, call: ObjectCall, ranked?: Player[]): TournamentView {
    const deskOf = (player: Player): Desk => loadDesk(this.ctx.storage, player, tournament.settings.game);
    return viewTournament(tournament, call.visitor.id, { ...call, now: Date.now(), ranked, deskOf });
  }

  /** Stores the program that a command has handed in, and deletes the rows of the players that it has taken out. */
  private savePrograms(before: Tournament, after: Tournament, fields: Fields): void {
    const [{ storage }, { game }, remaining] = [this.ctx, after.settings, playersById(after)];
    for (const player of before.players) {
      const { programVersion } = remaining.get(player.id) ?? {};
      if (programVersion === undefined) deleteRows(storage, player);
      if ((programVersion ?? 0) <= player.programVersion) continue;
      const source = tidyProgram(fields.source ?? "");
      const handIn = { at: Date.now(), isStarter: isStarter(game, source) };
      saveWork(storage, player, game, withHandIn(loadDesk(storage, player, game).work, source, handIn));
      saveProgram(storage, player, source);
    }
  }

  protected isPlayer(tournament: Tournament, { visitor }: ObjectCall): boolean {
    return visitor.id === tournament.host || playerOf(tournament, visitor.id) !== undefined;
  }

  protected show({ state: tournament }: TournamentRow, recipients: Connection[]): void {
    if (recipients.length === 0) return;
    const ranked = rankPlayers(tournament);
    const keyOf = (call: ObjectCall): string => {
      const isKnown =
        this.isPlayer(tournament, call) ||
        [tournament.removedVisitors, tournament.movedVisitors].some((visitors) => visitors.includes(call.visitor.id));
      return [isKnown && call.visitor.id, call.pageMode, call.wantsAlerts, call.lang, call.origin].join();
    };
    push(recipients, keyOf, (call) => {
      const view = this.viewFor(tournament, call, ranked);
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
