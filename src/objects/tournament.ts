import { isRefusal } from "../engine/refusal";
import type { Booking } from "../engine/room/booking";
import type { Result } from "../engine/room/room";
import type { OutboxMessage } from "../engine/rules";
import type { TournamentAction, TournamentCommand } from "../engine/tournament/act";
import { openTournament, tournamentRules } from "../engine/tournament/act";
import { rankPlayers } from "../engine/tournament/modes";
import type { Tournament, TournamentSettings } from "../engine/tournament/tournament";
import { playerOf } from "../engine/tournament/tournament";
import type { TournamentView } from "../engine/tournament/view";
import { seesStandings, viewTournament } from "../engine/tournament/view";
import { renderTournament } from "../views/tournament/page";
import { stubOf } from "./bindings";
import type { Caller } from "./caller";
import { PROTOCOL, readerFor } from "./caller";
import type { TournamentRow } from "./formats/tournament";
import { TOURNAMENT_STORAGE } from "./formats/tournament";
import type { Answer } from "./live-object";
import { LiveObject } from "./live-object";
import { RowStore } from "./row";
import type { Connection } from "./sockets";
import { connectionsOf, push } from "./sockets";

/** News that can wait is gathered for this long, so that its cost does not grow with the number of games. */
const GATHER_MS = 1000;

/** One game can shift hundreds of ranks. This many players are told each time, and the rest in their turn. */
const RANKS_PER_PUSH = 20;

/** An answer waits this long for the rooms that its action opened, so that it can usually name them. */
const ROOM_WAIT_MS = 1500;

/** A room whose answer took longer has used up too much of its first clock, and is booked again. */
const LATE_ANSWER_MS = 5000;

/** One tournament. Its games are rooms, which it opens through its outbox and which report back through theirs. */
export class TournamentObject extends LiveObject<Tournament, TournamentCommand, Booking> {
  protected readonly store = new RowStore(this.ctx.storage, TOURNAMENT_STORAGE);
  protected readonly rules = tournamentRules;
  protected readonly maxSockets = 1200;

  // Losing any of these to hibernation costs a repeated push, and nothing more.
  private readonly ranksShown = new Map<string, number>();
  private revisionShown = 0;
  private isGathering = false;

  /** Null if the code is in use. */
  async create(caller: Caller, code: string, settings: TournamentSettings): Promise<Answer<TournamentView> | null> {
    const existing = this.load(caller.protocol);
    if (!isRefusal(existing)) return null;
    if (existing === TOURNAMENT_STORAGE.missing)
      await this.open(code, { state: openTournament(code, settings, caller.visitor.id, Date.now()), messages: [] });
    return this.read(caller);
  }

  async read(caller: Caller): Promise<Answer<TournamentView>> {
    const row = this.load(caller.protocol);
    if (isRefusal(row)) return { view: null, refusal: row };
    await this.run(row, null);
    return { view: viewTournament(row.state, caller.visitor.id, { ...caller, now: Date.now() }) };
  }

  async perform(caller: Caller, action: TournamentAction): Promise<Answer<TournamentView>> {
    const row = this.load(caller.protocol);
    if (isRefusal(row)) return { view: null, refusal: row };
    const { refusal, sending } = await this.run(row, { ...action, visitor: caller.visitor.id });
    await Promise.race([sending, scheduler.wait(ROOM_WAIT_MS)]);
    return { refusal, ...(await this.read(caller)) };
  }

  /** Answers whether the room may stop sending this. */
  async report(protocol: number, room: string, result: Result): Promise<boolean> {
    const row = this.load(protocol);
    if (isRefusal(row)) return row === TOURNAMENT_STORAGE.missing;
    await this.run(row, { type: "result", room, result });
    return true;
  }

  protected async deliver({ to: room, body }: OutboxMessage<Booking>): Promise<TournamentCommand | null> {
    const bookedAt = await stubOf(this.env.ROOMS, room).book(PROTOCOL, room, body);
    const isInTime = bookedAt !== null && (body.isAnnounced || Date.now() - bookedAt < LATE_ANSWER_MS);
    return isInTime ? { type: "delivered", room } : null;
  }

  /** Those whose own card has changed hear at once. */
  protected announce(row: TournamentRow, before: Tournament): void {
    this.gather();
    const changed = new Set(before.players).symmetricDifference(new Set(row.state.players));
    const visitors = new Set([...changed].map(({ visitor }) => visitor));
    const isForAll = before.phase !== row.state.phase;
    this.show(row, isForAll ? this.connections : [...visitors].flatMap((id) => connectionsOf(this.ctx, id)));
  }

  private gather(): void {
    if (this.isGathering) return;
    this.isGathering = true;
    setTimeout(() => this.orLog("push", () => this.pushGathered()), GATHER_MS);
  }

  private pushGathered(): void {
    this.isGathering = false;
    const row = this.load();
    if (isRefusal(row)) return;
    const tournament = row.state;
    const ranks = new Map(rankPlayers(tournament).map(({ visitor }, index) => [visitor, index + 1]));
    const { watching = [], playing = [] } = Object.groupBy(this.connections, ({ visitor, wantsStandings }) =>
      seesStandings(tournament, visitor.id, wantsStandings) ? "watching" : "playing",
    );
    const outdated = playing.filter(({ visitor }) => this.ranksShown.get(visitor.id) !== ranks.get(visitor.id));
    const isNews = this.revisionShown !== tournament.revision;
    this.revisionShown = tournament.revision;
    this.show(row, [...(isNews ? watching : []), ...outdated.slice(0, RANKS_PER_PUSH)]);
    if (outdated.length > RANKS_PER_PUSH) this.gather();
  }

  protected isPlayer(tournament: Tournament, { visitor }: Caller): boolean {
    return visitor.id === tournament.host || playerOf(tournament, visitor.id) !== undefined;
  }

  protected show({ state: tournament }: TournamentRow, recipients: Connection[]): void {
    if (recipients.length === 0) return;
    const ranked = rankPlayers(tournament);
    const keyOf = (caller: Caller): string => {
      const isKnown = this.isPlayer(tournament, caller);
      return [isKnown && caller.visitor.id, caller.wantsStandings, caller.lang, caller.origin].join();
    };
    push(recipients, keyOf, (caller) => {
      const view = viewTournament(tournament, caller.visitor.id, { ...caller, now: Date.now(), ranked });
      if (view.you) this.ranksShown.set(caller.visitor.id, view.you.rank);
      // Strangers share one rendering, so it must hold no name of theirs.
      return renderTournament({ ...readerFor(caller, this.env), name: null }, view);
    });
  }
}
