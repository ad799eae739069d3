import type { Refusal } from "../engine/all-refusals";
import { type ClassAction, type ClassCommand, classRules, openClass } from "../engine/class/act";
import { memberOf, type SchoolClass } from "../engine/class/class";
import { seesStandings } from "../engine/class/class-view";
import { listOf } from "../engine/class/list";
import { type Answers, answer } from "../engine/class/questions";
import { type Lookups, tournamentAt } from "../engine/class/records";
import { type TournamentView, viewsOf } from "../engine/class/view";
import type { Fields } from "../engine/fields";
import { isRefusal } from "../engine/refusal";
import type { Booking } from "../engine/room/booking";
import type { ResultMessage } from "../engine/room/room";
import type { OutboxMessage } from "../engine/rules";
import { rankPlayers } from "../engine/tournament/ranking";
import { byId, type Tournament, type TournamentSettings } from "../engine/tournament/tournament";
import { messagesFor } from "../i18n/messages";
import { type ListFormat, type RenderedList, renderList } from "../views/class/page";
import { isStarter } from "../views/contest/python";
import { gameAlertOf } from "../views/tournament/data";
import { renderTournament } from "../views/tournament/page";
import { stubOf } from "./bindings";
import type { ObjectCall } from "./call";
import { callIn, PROTOCOL, pageContextFor } from "./call";
import { Chain, CLASS_STORAGE, type ClassRow, type Moved } from "./formats/class";
import { LiveObject } from "./live-object";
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

/** The tournament as the visitor may see it, and why their action was turned down, if it was. */
interface Shown {
  view: TournamentView;
  refusal?: Refusal;
}

/** One class. Its games are rooms, which it opens through its outbox and which send their results through theirs. */
export class ClassObject extends LiveObject<SchoolClass, ClassCommand, Booking> {
  private readonly lookups: Lookups = {
    record: (key) => this.ctx.storage.kv.get(key),
    givenNames: (lang) => messagesFor(lang).tournament.givenNames(),
    isStarter,
  };
  protected readonly store = new RowStore(this.ctx.storage, CLASS_STORAGE);
  protected readonly rules = classRules(this.lookups);
  protected readonly maxSockets = 1200;
  private readonly chain: Chain = new Chain(
    this.ctx,
    (name, request) => stubOf(this.env.TOURNAMENTS, name).link(request),
    this.store,
    this.lookups,
  );

  // Losing any of these to hibernation costs a repeated push, and nothing more.
  private readonly ranksShown = new Map<string, number>();
  private revisionShown = 0;
  private isPushScheduled = false;
  private hasWorkChanged = false;

  /** Null if the code is in use. */
  async create(call: ObjectCall, code: string, settings: TournamentSettings): Promise<Shown | Refusal | null> {
    if (call.protocol !== PROTOCOL) return { refused: "unavailable" };
    if (this.chain.isInUse()) return null;
    const state = openClass(code, settings, call.visitor.id, this.environment);
    await this.open(code, { state, messages: [] });
    return { view: this.viewOf(state, state.latest, call) };
  }

  read(call: ObjectCall): Promise<Shown | Refusal | Moved> {
    return this.atTournament(call, async (row, tournament) => {
      await this.run(row, null);
      return { view: this.viewOf(row.state, call.wantsLatest ? row.state.latest : tournament, call) };
    });
  }

  perform(call: ObjectCall, action: ClassAction): Promise<Shown | Refusal | Moved> {
    return this.atTournament(call, async (row, { code }) => {
      const { refusal, sending } = await this.run(row, { ...action, code, visitor: call.visitor.id, lang: call.lang });
      await Promise.race([sending, scheduler.wait(ROOM_WAIT_MS)]);
      const after = this.load();
      if (isRefusal(after)) return after;
      const { state } = after;
      const sentTo = tournamentAt(state, code, this.lookups) ?? state.latest;
      const next = action.type === "again" && !refusal && sentTo.next && tournamentAt(state, sentTo.next, this.lookups);
      return { refusal, view: this.viewOf(state, call.wantsLatest ? state.latest : next || sentTo, call) };
    });
  }

  /** A save writes the pupil's own record, and is pushed only to them and the host. It answers with their work. */
  saveWork(call: ObjectCall, fields: Fields): Promise<Answers["work"] | Refusal | Moved> {
    return this.atTournament(call, async (before, tournament) => {
      const visitor = call.visitor.id;
      const { row, refusal } = await this.run(before, {
        type: "work",
        fields,
        code: tournament.code,
        visitor,
        lang: call.lang,
      });
      return refusal ?? answer(row.state, tournament, { type: "work", visitor, fields }, this.lookups);
    });
  }

  ask<Type extends keyof Answers>(
    call: ObjectCall,
    type: Type,
    fields: Fields,
  ): Promise<Answers[Type] | Refusal | Moved> {
    return this.atTournament(call, ({ state }, tournament) =>
      answer(state, tournament, { type, visitor: call.visitor.id, fields }, this.lookups),
    );
  }

  /** It is rendered here, since a QR code for each pupil takes longer than a Worker on the free plan may. */
  list(call: ObjectCall, format: ListFormat): Promise<RenderedList | Refusal | Moved> {
    return this.atTournament(call, ({ state }) =>
      call.visitor.id === state.host
        ? renderList(pageContextFor(call, this.env), listOf(state, this.lookups), format)
        : { refused: "not_the_host" },
    );
  }

  delete(call: ObjectCall): Promise<null | Refusal | Moved> {
    return this.atTournament(call, async ({ state }) => {
      if (call.visitor.id !== state.host) return { refused: "not_the_host" };
      await this.deleteAll();
      return null;
    });
  }

  /** Null if the room should send this again. */
  async recordResult(protocol: number, room: string, result: ResultMessage): Promise<{ isLastGame: boolean } | null> {
    const moved = protocol === PROTOCOL ? await this.chain.resolve() : null;
    const row = this.load(protocol);
    if (moved || row === CLASS_STORAGE.missing) return { isLastGame: true };
    if (isRefusal(row)) return null;
    const { state } = (await this.run(row, { type: "result", room, result })).row;
    return { isLastGame: state.latest.phase !== "playing" };
  }

  override async fetch(request: Request): Promise<Response> {
    const result = await this.atTournament(callIn(request), () => super.fetch(request));
    return isRefusal(result) ? Response.json(result, { status: 400 }) : result;
  }

  override async alarm(): Promise<void> {
    await this.orRetryAlarm(async () => {
      const moved = await this.chain.resolve();
      await (moved ? this.chain.outlive(moved) : super.alarm());
    });
  }

  /** For the objects of a class that was stored as a chain of tournaments. */
  link(request: Parameters<Chain["answer"]>[0]): ReturnType<Chain["answer"]> {
    return this.chain.answer(request);
  }

  /** Loads the class and the tournament that a call names. `use` starts with nothing awaited since the load. */
  private async atTournament<Result>(
    call: ObjectCall,
    use: (row: ClassRow, tournament: Tournament) => Result | Refusal | Promise<Result | Refusal>,
  ): Promise<Result | Refusal | Moved> {
    const moved = call.protocol === PROTOCOL ? await this.chain.resolve() : null;
    const row = moved ?? this.load(call.protocol);
    if (isRefusal(row)) return row;
    const tournament = this.tournamentFor(row.state, call);
    const isHidden = call.isForMembersOnly && !this.isPlayer(row.state, call);
    return tournament && !isHidden ? use(row, tournament) : CLASS_STORAGE.missing;
  }

  /** The class's own code still works if the tournament that had it expired before the chain was joined. */
  private tournamentFor(schoolClass: SchoolClass, { code = "" }: ObjectCall): Tournament | undefined {
    return (
      tournamentAt(schoolClass, code, this.lookups) ?? (code === schoolClass.code ? schoolClass.latest : undefined)
    );
  }

  private viewOf(schoolClass: SchoolClass, tournament: Tournament, call: ObjectCall): TournamentView {
    return viewsOf(
      schoolClass,
      tournament,
    )({ ...call, visitor: call.visitor.id, now: Date.now(), lookups: this.lookups });
  }

  protected async deliver({ to, body }: OutboxMessage<Booking>): Promise<ClassCommand | null> {
    const bookedAt = await stubOf(this.env.ROOMS, to).book(PROTOCOL, to, body);
    const isInTime = bookedAt !== null && (body.isAnnounced || Date.now() - bookedAt < LATE_ANSWER_MS);
    return isInTime ? { type: "delivered", room: to } : null;
  }

  protected isPlayer(schoolClass: SchoolClass, { visitor }: ObjectCall): boolean {
    return visitor.id === schoolClass.host || memberOf(schoolClass, visitor.id) !== undefined;
  }

  /** Those whose own card has changed are pushed at once, and so is whoever changed their work. */
  protected announce(row: ClassRow, before: SchoolClass, command: ClassCommand | null): void {
    const after = row.state;
    const isWork = command?.type === "work" || command?.type === "program" || command?.type === "stars";
    this.hasWorkChanged ||= isWork;
    this.scheduleStandingsPush();
    const isForAll =
      before.host !== after.host ||
      (["code", "phase", "pausedAt", "settings"] as const).some((key) => before.latest[key] !== after.latest[key]);
    const members = byId(after.members);
    const visitors = new Set([
      ...changedItems(before.members, after.members).map(({ visitor }) => visitor),
      ...changedItems<{ id: number }>(before.latest.players, after.latest.players).map(
        ({ id }) => members.get(id)?.visitor,
      ),
      isWork ? command.visitor : null,
    ]);
    this.show(
      row,
      isForAll
        ? this.connections
        : [...visitors].flatMap((visitor) => (visitor ? connectionsOf(this.ctx, visitor) : [])),
    );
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
    const schoolClass = row.state;
    const { latest, host, revision } = schoolClass;
    const members = byId(schoolClass.members);
    const ranked = latest.kind === "games" ? rankPlayers(latest) : [];
    const ranks = new Map(ranked.map(({ id }, index) => [members.get(id)?.visitor, index + 1]));
    const { watching = [], playing = [] } = Object.groupBy(
      this.connections.filter(({ wantsAlerts }) => !wantsAlerts),
      ({ visitor, wantsStandings }) =>
        latest.phase === "over" || seesStandings(latest, { schoolClass, visitor: visitor.id, wantsStandings })
          ? "watching"
          : "playing",
    );
    const outdated = playing.filter(
      ({ visitor, code }) =>
        code === latest.code && ranks.has(visitor.id) && this.ranksShown.get(visitor.id) !== ranks.get(visitor.id),
    );
    const hosts = this.hasWorkChanged ? watching.filter(({ visitor }) => visitor.id === host) : [];
    this.show(row, [...(this.revisionShown === revision ? hosts : watching), ...outdated.slice(0, RANKS_PER_PUSH)]);
    this.revisionShown = revision;
    this.hasWorkChanged = false;
    if (outdated.length > RANKS_PER_PUSH) this.scheduleStandingsPush();
  }

  protected show({ state: schoolClass }: ClassRow, recipients: Connection[]): void {
    const keyOf = (call: ObjectCall): string => {
      const isKnown =
        this.isPlayer(schoolClass, call) ||
        [schoolClass.removedVisitors, schoolClass.movedVisitors].some((visitors) => visitors.includes(call.visitor.id));
      return [isKnown && call.visitor.id, call.pageMode, call.wantsAlerts, call.lang, call.origin].join();
    };
    for (const connections of Map.groupBy(recipients, ({ code }) => code).values()) {
      const viewFor = viewsOf(schoolClass, this.tournamentFor(schoolClass, connections[0]) ?? schoolClass.latest);
      push(connections, keyOf, (call) => {
        const view = viewFor({
          ...call,
          visitor: call.visitor.id,
          now: Date.now(),
          lookups: this.lookups,
          isPush: true,
        });
        if (call.wantsAlerts) return JSON.stringify(gameAlertOf(view));
        if (view.you && !view.next) this.ranksShown.set(call.visitor.id, view.you.rank);
        // Strangers share one rendering, so it must hold no name of theirs.
        const pageContext = { ...pageContextFor(call, this.env), name: null };
        return renderTournament({ pageContext, view, mode: call.pageMode ?? null });
      });
    }
  }
}

/** Those that are in only one of the lists. A change makes a new item, so both its old and its new form are here. */
function changedItems<Item>(before: Item[], after: Item[]): Item[] {
  return before === after ? [] : [...new Set(before).symmetricDifference(new Set(after))];
}
