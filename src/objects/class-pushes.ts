import type { Refusal } from "../engine/all-refusals";
import type { ClassCommand } from "../engine/class/act";
import { belongsTo, type SchoolClass } from "../engine/class/class";
import { seesStandings } from "../engine/class/class-view";
import { type Lookups, tournamentAt } from "../engine/class/records";
import { viewsOf } from "../engine/class/view";
import { isRefusal } from "../engine/refusal";
import { rankPlayers } from "../engine/tournament/ranking";
import { byId } from "../engine/tournament/tournament";
import { gameAlertOf } from "../views/tournament/data";
import { renderTournament } from "../views/tournament/page";
import type { Bindings } from "./bindings";
import { type ObjectCall, pageContextFor } from "./call";
import { logError } from "./log";
import { type Connection, connectionsOf, push } from "./sockets";

/** Pushes of standings and ranks are throttled to this, so that their cost does not grow with the number of games. */
const THROTTLE_MS = 1000;

/** One game can shift hundreds of ranks. This many players are pushed each time, and the rest later. */
const RANKS_PER_PUSH = 20;

/** Decides which of a class's sockets hear of a change, and when. */
export class ClassPushes {
  // Losing any of these to hibernation costs a repeated push, and nothing more.
  private readonly ranksShown = new Map<string, number>();
  private revisionShown = 0;
  private isScheduled = false;
  private hasWorkChanged = false;

  constructor(
    private readonly ctx: DurableObjectState,
    private readonly env: Bindings,
    private readonly lookups: Lookups,
    private readonly load: () => { state: SchoolClass } | Refusal,
  ) {}

  /** Those whose own card has changed are pushed at once, and so is whoever changed any work. */
  announce(before: SchoolClass, after: SchoolClass, command: ClassCommand | null): void {
    const isWork = command?.type === "work" || command?.type === "program" || command?.type === "stars";
    this.hasWorkChanged ||= isWork;
    this.schedule();
    const isForAll =
      before.host !== after.host ||
      (["code", "phase", "pausedAt", "settings"] as const).some((key) => before.latest[key] !== after.latest[key]);
    const ids = changedItems<{ id: number }>(before.latest.players, after.latest.players).map(({ id }) => id);
    const members = [
      ...changedItems(before.members, after.members),
      ...after.members.filter(({ id }) => ids.includes(id)),
    ];
    const visitors = new Set([
      ...members.flatMap(({ visitor }) => visitor ?? []),
      ...(isWork ? [command.visitor] : []),
    ]);
    this.show(after, isForAll ? connectionsOf(this.ctx) : [...visitors].flatMap((id) => connectionsOf(this.ctx, id)));
  }

  /** Each socket is sent the tournament that its page is at. */
  show(schoolClass: SchoolClass, recipients: Connection[]): void {
    const { lookups } = this;
    const keyOf = ({ visitor, pageMode, wantsAlerts, lang, origin }: ObjectCall): string => {
      const isKnown =
        belongsTo(schoolClass, visitor.id) ||
        [schoolClass.removedVisitors, schoolClass.movedVisitors].some((visitors) => visitors.includes(visitor.id));
      return [isKnown && visitor.id, pageMode, wantsAlerts, lang, origin].join();
    };
    for (const [code = "", connections] of Map.groupBy(recipients, ({ code }) => code)) {
      const viewFor = viewsOf(schoolClass, tournamentAt(schoolClass, code, lookups) ?? schoolClass.latest);
      push(connections, keyOf, (call) => {
        const view = viewFor({ ...call, visitor: call.visitor.id, now: Date.now(), lookups, isPush: true });
        if (call.wantsAlerts) return JSON.stringify(gameAlertOf(view));
        if (view.you && !view.next) this.ranksShown.set(call.visitor.id, view.you.rank);
        // Strangers share one rendering, so it must hold no name of theirs.
        const pageContext = { ...pageContextFor(call, this.env), name: null };
        return renderTournament({ pageContext, view, mode: call.pageMode ?? null });
      });
    }
  }

  private schedule(): void {
    if (this.isScheduled) return;
    this.isScheduled = true;
    setTimeout(() => {
      this.isScheduled = false;
      try {
        const row = this.load();
        if (!isRefusal(row)) this.pushStandings(row.state);
      } catch (error) {
        logError({ route: "tournament push" }, error);
      }
    }, THROTTLE_MS);
  }

  private pushStandings(schoolClass: SchoolClass): void {
    const { latest, host, revision } = schoolClass;
    const members = byId(schoolClass.members);
    const ranked = latest.kind === "games" ? rankPlayers(latest) : [];
    const ranks = new Map(ranked.map(({ id }, index) => [members.get(id)?.visitor, index + 1]));
    // Once it is over, every page has the podium.
    const isWatching = ({ visitor, wantsStandings }: Connection): boolean =>
      latest.phase === "over" || seesStandings(latest, { schoolClass, visitor: visitor.id, wantsStandings });
    const pages = connectionsOf(this.ctx).filter(({ wantsAlerts }) => !wantsAlerts);
    const { watching = [], playing = [] } = Object.groupBy(pages, (page) =>
      isWatching(page) ? "watching" : "playing",
    );
    const outdated = playing.filter(
      ({ visitor: { id }, code }) => code === latest.code && ranks.has(id) && this.ranksShown.get(id) !== ranks.get(id),
    );
    const hosts = this.hasWorkChanged ? watching.filter(({ visitor }) => visitor.id === host) : [];
    this.show(schoolClass, [
      ...(this.revisionShown === revision ? hosts : watching),
      ...outdated.slice(0, RANKS_PER_PUSH),
    ]);
    this.revisionShown = revision;
    this.hasWorkChanged = false;
    if (outdated.length > RANKS_PER_PUSH) this.schedule();
  }
}

/** Those that are in only one of the lists. A change makes a new item, so both its old and its new form are here. */
function changedItems<Item>(before: Item[], after: Item[]): Item[] {
  return before === after ? [] : [...new Set(before).symmetricDifference(new Set(after))];
}
