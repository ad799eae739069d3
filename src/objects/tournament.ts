import { isRefusal } from "../engine/refusal";
import type { Result } from "../engine/room/room";
import {
  act,
  expiryOf,
  openTournament,
  type TournamentAction,
  type TournamentCommand,
  wakeTimeOf,
} from "../engine/tournament/act";
import { rank } from "../engine/tournament/standings";
import { type Letter, playerOf, type Tournament, type TournamentSettings } from "../engine/tournament/tournament";
import { seesStandings, type TournamentView, viewTournament } from "../engine/tournament/view";
import type { Refusal } from "../views/parts/refusal";
import { renderTournament } from "../views/tournament/page";
import { LiveObject, OUTBOX_RETRY_MS, type Storage } from "./live-object";
import { type Caller, type Connection, connectionsOf, PROTOCOL, push } from "./sockets";

export interface TournamentRow {
  /** Raise this when the row changes shape, and add a migration. */
  format: 1;
  tournament: Tournament;
}

export const TOURNAMENT_STORAGE: Storage<TournamentRow> = {
  key: "tournament",
  format: 1,
  missing: { refused: "no_such_tournament" },
};

export type TournamentAnswer = { view: TournamentView; refusal?: Refusal } | { view: null; refusal: Refusal };

/** News that can wait is gathered for this long, so that its cost does not grow with the number of games. */
const GATHER_MS = 1000;

/** One game can shift hundreds of ranks. This many players are told each time, and the rest in their turn. */
const RANKS_PER_PUSH = 20;

/** One tournament. Its games are rooms, which it opens through its outbox and which report back through theirs. */
export class TournamentObject extends LiveObject<TournamentRow> {
  protected readonly storage = TOURNAMENT_STORAGE;
  protected readonly maxSockets = 1200;

  // Losing any of these to hibernation costs a repeated letter or push, and nothing more.
  private readonly inTransit = new WeakSet<Letter>();
  private readonly ranksShown = new Map<string, number>();
  private revisionShown = 0;
  private isGathering = false;

  /** Null if the code is in use. */
  async create(caller: Caller, code: string, settings: TournamentSettings): Promise<TournamentAnswer | null> {
    const existing = this.load(caller);
    if (!isRefusal(existing)) return null;
    if (existing !== this.storage.missing) return { view: null, refusal: existing };
    const tournament = openTournament(code, settings, caller.visitor.id, Date.now());
    this.save({ format: this.storage.format, tournament });
    await this.wakeBy(wakeTimeOf(tournament));
    return this.read(caller);
  }

  read(caller: Caller): TournamentAnswer {
    const row = this.load(caller);
    if (isRefusal(row)) return { view: null, refusal: row };
    return { view: viewTournament(row.tournament, caller.visitor.id, { ...caller, now: Date.now() }) };
  }

  async perform(caller: Caller, action: TournamentAction): Promise<TournamentAnswer> {
    const refusal = await this.run({ ...action, visitor: caller.visitor.id }, caller);
    return { refusal, ...this.read(caller) };
  }

  /** Answers whether the room may stop sending this. */
  async report(protocol: number, room: string, result: Result): Promise<boolean> {
    const refusal = await this.run({ type: "result", room, result }, { protocol });
    return !refusal || refusal === this.storage.missing;
  }

  protected wake({ tournament }: TournamentRow): Promise<unknown> {
    return Date.now() >= expiryOf(tournament) ? this.expire() : this.run({ type: "wake" });
  }

  private async run(command: TournamentCommand, from = { protocol: PROTOCOL }): Promise<Refusal | undefined> {
    const row = this.load(from);
    if (isRefusal(row)) return row;
    const tournament = act(row.tournament, command, this.environment);
    if (isRefusal(tournament)) return tournament;
    if (tournament !== row.tournament) {
      this.save({ ...row, tournament });
      this.announce(row.tournament, tournament);
    }
    const retryAt = tournament.outbox.length > 0 ? Date.now() + OUTBOX_RETRY_MS : Number.POSITIVE_INFINITY;
    await this.wakeBy(Math.min(retryAt, wakeTimeOf(tournament)));
    if (command.type !== "delivered") await this.deliver(tournament.outbox);
  }

  private async deliver(outbox: Letter[]): Promise<void> {
    const letters = outbox.filter((letter) => !this.inTransit.has(letter));
    for (const letter of letters) this.inTransit.add(letter);
    const receipts = await Promise.all(
      letters.map((letter) => this.send(() => this.env.ROOMS.getByName(letter.room).book(PROTOCOL, letter))),
    );
    const delivered = letters.filter((_, index) => receipts[index]);
    if (delivered.length > 0) await this.run({ type: "delivered", letters: delivered });
    for (const letter of letters) this.inTransit.delete(letter);
  }

  /** Those whose own card has changed hear at once. */
  private announce(before: Tournament, after: Tournament): void {
    const [old, current] = [new Set(before.players), new Set(after.players)];
    const concerned = new Set([...old.symmetricDifference(current)].map(({ visitor }) => visitor));
    const recipients =
      before.phase === after.phase ? [...concerned].flatMap((id) => connectionsOf(this.ctx, id)) : this.connections;
    this.show({ tournament: after }, recipients);
    this.gather();
  }

  private gather(): void {
    if (this.isGathering) return;
    this.isGathering = true;
    setTimeout(() => this.pushGathered(), GATHER_MS);
  }

  private pushGathered(): void {
    this.isGathering = false;
    const row = this.load();
    if (isRefusal(row)) return;
    const { tournament } = row;
    const ranks = new Map(rank(tournament).map(({ visitor }, index) => [visitor, index + 1]));
    const { watching = [], playing = [] } = Object.groupBy(this.connections, ({ visitor, wantsStandings }) =>
      seesStandings(tournament, visitor.id, wantsStandings) ? "watching" : "playing",
    );
    const outdated = playing.filter(({ visitor }) => this.ranksShown.get(visitor.id) !== ranks.get(visitor.id));
    const isNews = this.revisionShown !== tournament.revision;
    this.revisionShown = tournament.revision;
    this.show(row, [...(isNews ? watching : []), ...outdated.slice(0, RANKS_PER_PUSH)]);
    if (outdated.length > RANKS_PER_PUSH) this.gather();
  }

  protected isPlayer({ tournament }: Pick<TournamentRow, "tournament">, { visitor }: Caller): boolean {
    return visitor.id === tournament.host || playerOf(tournament, visitor.id) !== undefined;
  }

  protected onPresence(row: TournamentRow, { visitor }: Caller): void {
    this.show(row, connectionsOf(this.ctx, visitor.id));
  }

  protected show({ tournament }: Pick<TournamentRow, "tournament">, recipients: Connection[]): void {
    if (recipients.length === 0) return;
    const ranked = rank(tournament);
    const keyOf = (caller: Caller): string => {
      const isKnown = this.isPlayer({ tournament }, caller);
      return [isKnown && caller.visitor.id, caller.wantsStandings, caller.lang, caller.origin].join();
    };
    push(recipients, keyOf, (caller) => {
      const view = viewTournament(tournament, caller.visitor.id, { ...caller, now: Date.now(), ranked });
      if (view.you) this.ranksShown.set(caller.visitor.id, view.you.rank);
      // Strangers share one rendering, so it must hold no name of theirs.
      return renderTournament({ ...this.readerOf(caller), name: null }, view);
    });
  }
}
