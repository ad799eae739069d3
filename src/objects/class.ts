import type { Refusal } from "../engine/all-refusals";
import { type ClassAction, type ClassCommand, classRules, openClass } from "../engine/class/act";
import { belongsTo, type SchoolClass } from "../engine/class/class";
import { listOf } from "../engine/class/list";
import { type Answers, answer } from "../engine/class/questions";
import { type Lookups, tournamentAt } from "../engine/class/records";
import { type TournamentView, viewsOf } from "../engine/class/view";
import type { Fields } from "../engine/fields";
import { isRefusal } from "../engine/refusal";
import type { Booking } from "../engine/room/booking";
import type { ResultMessage } from "../engine/room/room";
import type { OutboxMessage } from "../engine/rules";
import type { Tournament, TournamentSettings } from "../engine/tournament/tournament";
import { messagesFor } from "../i18n/messages";
import { type ListFormat, type RenderedList, renderList } from "../views/class/page";
import { isStarter } from "../views/contest/python";
import { stubOf } from "./bindings";
import type { ObjectCall } from "./call";
import { callIn, PROTOCOL, pageContextFor } from "./call";
import { ClassPushes } from "./class-pushes";
import { Chain, CLASS_STORAGE, type ClassRow, type Moved } from "./formats/class";
import { LiveObject } from "./live-object";
import { RowStore } from "./row";
import type { Connection } from "./sockets";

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

  private readonly pushes = new ClassPushes(this.ctx, this.env, this.lookups, () => this.load());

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
    const tournament = tournamentAt(row.state, call.code ?? "", this.lookups);
    const isHidden = call.isForMembersOnly && !this.isPlayer(row.state, call);
    return tournament && !isHidden ? use(row, tournament) : CLASS_STORAGE.missing;
  }

  private viewOf(schoolClass: SchoolClass, tournament: Tournament, call: ObjectCall): TournamentView {
    const viewFor = viewsOf(schoolClass, tournament);
    return viewFor({ ...call, visitor: call.visitor.id, now: Date.now(), lookups: this.lookups });
  }

  protected async deliver({ to, body }: OutboxMessage<Booking>): Promise<ClassCommand | null> {
    const bookedAt = await stubOf(this.env.ROOMS, to).book(PROTOCOL, to, body);
    const isInTime = bookedAt !== null && (body.isAnnounced || Date.now() - bookedAt < LATE_ANSWER_MS);
    return isInTime ? { type: "delivered", room: to } : null;
  }

  protected isPlayer(schoolClass: SchoolClass, { visitor }: ObjectCall): boolean {
    return belongsTo(schoolClass, visitor.id);
  }

  protected announce({ state }: ClassRow, before: SchoolClass, command: ClassCommand | null): void {
    this.pushes.announce(before, state, command);
  }

  protected show({ state }: ClassRow, recipients: Connection[]): void {
    this.pushes.show(state, recipients);
  }
}
