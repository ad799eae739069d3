import assert from "node:assert/strict";
import { isLevel } from "../../src/engine/game";
import { range } from "../../src/engine/numbers";
import { pick, type Random } from "../../src/engine/random";
import { WEAPON_SETS } from "../../src/engine/rps/weapons";
import { freeMoves } from "../harness/boards";
import { Client } from "../harness/client";
import { expectedTally, type RoomJson } from "./ledger";

/** What happened at all the tables together. */
export const totals = { decisions: 0, acknowledged: 0, repeatsRefused: 0, storedWithoutAnswer: 0 };

/** One room and its players, who check every answer against what they have seen so far. */
export class Table {
  private constructor(
    private readonly players: Client[],
    private readonly path: string,
    private seen: RoomJson,
    private readonly random: Random,
  ) {}

  static async open(origin: string, settings: string, random: Random): Promise<Table> {
    const players = [new Client(origin)];
    const path = await players[0].open(settings);
    if (settings.includes("friend")) {
      players.push(new Client(origin));
      await players[1].expect(`${path}/join`, "name=Guest");
    }
    return new Table(players, path, await players[0].json(path), random);
  }

  /** Makes one decision, and checks that it took effect exactly once. */
  async playOnce(): Promise<void> {
    const before = this.seen;
    const isOver = before.status === "over";
    const seats = isOver ? range(this.players.length) : before.toMove;
    const moves = seats.map(() => (isOver ? "" : this.chooseMove()));
    const action = `${this.path}/${isOver ? "again" : "move"}`;
    const answers = await Promise.all(
      seats.map((seat, index) =>
        this.sendCopies(this.players[seat] ?? this.players[0], action, `turn=${before.turn}&move=${moves[index]}`),
      ),
    );

    const after = await this.look();
    assert.equal(after.revision, before.revision + seats.length, `${this.path}: a request was lost or applied twice`);
    assert.deepEqual(after.tally, expectedTally(before, after), `${this.path}: the tally is not what the players saw`);
    if (isOver) assert.equal(after.status, "playing");
    else this.checkMoves(before, after, moves);
    for (const answer of answers.flat()) {
      // A move that was lost and then played again would show as a different reply by the computer.
      if (answer.revision === after.revision) assert.deepEqual([answer.moves, answer.last], [after.moves, after.last]);
    }
    this.seen = after;
    totals.decisions++;
  }

  async checkUnchanged(): Promise<void> {
    assert.deepEqual(await this.look(), this.seen, `${this.path}: changed while nobody was playing`);
  }

  private chooseMove(): string {
    const { seen } = this;
    if (seen.game === "rps") return pick(WEAPON_SETS[seen.variant].ids, this.random);
    return pick(freeMoves(seen), this.random);
  }

  private checkMoves(before: RoomJson, after: RoomJson, moves: string[]): void {
    if (before.game === "rps") {
      assert.deepEqual([after.turn, after.last?.moves.slice(0, moves.length)], [before.turn + 1, moves]);
      return;
    }
    const earlier = before.moves ?? [];
    const replies = isLevel(before.opponent) ? after.moves?.slice(earlier.length + 1, earlier.length + 2) : [];
    assert.deepEqual(after.moves, [...earlier, ...moves, ...(replies ?? [])]);
  }

  /** Sends the request once or several times at once, and returns the rooms that were acknowledged. */
  private async sendCopies(player: Client, path: string, body: string): Promise<RoomJson[]> {
    const replies = await Promise.all(range(pick([1, 1, 2, 3], this.random)).map(() => player.persist(path, body)));
    for (const { status, text } of replies) assert.ok(status === 200 || status === 409, `${path}: ${status} ${text}`);
    const accepted = replies.filter(({ status }) => status === 200);
    totals[accepted.length > 0 ? "acknowledged" : "storedWithoutAnswer"]++;
    totals.repeatsRefused += replies.length - accepted.length;
    return accepted.map(({ text }) => JSON.parse(text));
  }

  private async look(): Promise<RoomJson> {
    const { status, text } = await this.players[0].persist(this.path);
    assert.equal(status, 200, `${this.path}: ${text}`);
    return JSON.parse(text);
  }
}
