import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { range } from "../../src/engine/numbers";
import { pick, seededRandom } from "../../src/engine/random";
import { Client } from "../harness/client";

/** The parts of the JSON that the soak reads. */
interface TournamentJson {
  code: string;
  status: string;
  you: number;
  token: string;
  room: string | null;
  players: { id: number; name: string; wins: number; draws: number; losses: number }[];
}

interface GameJson {
  status: string;
  turn: number;
  you: number;
  toMove: number[];
  series: { wins: number[]; ties: number };
  match: { wins: number[]; winner: number | "tie" | null };
}

const POLL_MS = 1000;

/** A tournament and its players, who each remember the rooms that they were sent to. */
export class Arena {
  private readonly random = seededRandom("arena");
  /** With the seat, since a room that is long over is not told when its player signs in again. */
  private readonly rooms = new Map<Client, Map<string, number>>();

  private constructor(
    private readonly host: Client,
    private readonly path: string,
    private readonly players: Client[],
  ) {}

  static async open(origin: string, size: number): Promise<Arena> {
    const host = new Client(origin);
    const { code } = await host.json<TournamentJson>("/tournaments", "game=rps&minutes=60&clock=120");
    const path = `/tournaments/${code}`;
    const players = range(size).map(() => new Client(origin));
    for (const [index, player] of players.entries()) await player.expect(`${path}/join`, `name=P${index}`);
    await host.expect(`${path}/start`, "");
    return new Arena(host, path, players);
  }

  async play(): Promise<void> {
    await Promise.all([this.pauseNowAndThen(), ...this.players.map((player) => this.playAs(player))]);
  }

  private async pauseNowAndThen(): Promise<void> {
    for (let isPaused = false; ; isPaused = !isPaused) {
      await sleep((isPaused ? 1 : 3) * POLL_MS);
      const { status } = await ask<Partial<TournamentJson>>(
        this.host,
        `${this.path}/${isPaused ? "resume" : "pause"}`,
        "",
      );
      if (!status) return;
    }
  }

  /** Signs out, and comes back by the token, as the same player. A sign-out that is repeated is refused. */
  private async comeBack(player: Client): Promise<void> {
    const { you, token } = await ask<TournamentJson>(player, this.path);
    await player.persist(`${this.path}/sign-out`, "");
    assert.equal((await ask<TournamentJson>(player, this.path)).you, null, "A sign-out was lost");
    const back = await ask<TournamentJson>(player, `${this.path}/claim`, `token=${token}`);
    assert.equal(back.you, you, "A token gave another place");
  }

  async finish(): Promise<void> {
    await this.host.persist(`${this.path}/finish`, "");
  }

  /** Asks for the next tournament, again and again if need be, and checks that everyone is in it exactly once. */
  async goOn(): Promise<Arena> {
    const answers = await Promise.all([1, 2].map(() => this.host.persist(`${this.path}/again`, "")));
    const [first, second] = answers.map(({ text }): TournamentJson => JSON.parse(text));
    assert.equal(first.code, second.code, "Going on twice gave two tournaments");
    const path = `/tournaments/${first.code}`;
    for (const [index, player] of this.players.entries()) {
      const { you, players } = await ask<TournamentJson>(player, path);
      assert.equal(players.length, this.players.length, "A player was lost or doubled on the way");
      assert.equal(players.find(({ id }) => id === you)?.name, `P${index}`);
    }
    await this.host.persist(`${path}/start`, "");
    return new Arena(this.host, path, this.players);
  }

  /** Counts every player's results afresh from their rooms, and returns the number of games. */
  async checkStandings(): Promise<number> {
    let seats = 0;
    for (const [player, rooms] of this.rooms) {
      const counted = { wins: 0, draws: 0, losses: 0 };
      for (const [room, seat] of rooms) {
        const { match, status } = await ask<GameJson>(player, room);
        assert.equal(status, "over");
        counted[match.winner === "tie" ? "draws" : match.winner === seat ? "wins" : "losses"]++;
      }
      const { players, you } = await ask<TournamentJson>(player, this.path);
      const { wins, draws, losses } = players.find(({ id }) => id === you) ?? {};
      assert.deepEqual({ wins, draws, losses }, counted, `Player ${you}: a result was lost or counted twice`);
      seats += rooms.size;
    }
    return seats / 2;
  }

  private async playAs(player: Client): Promise<void> {
    const rooms = new Map<string, number>();
    this.rooms.set(player, rooms);
    for (;;) {
      // Once it is over, this is refused.
      const { status, room } = await ask<Partial<TournamentJson>>(player, `${this.path}/ready`, "");
      if (!status) return;
      if (room && !rooms.has(`/rooms/${room}`)) {
        rooms.set(`/rooms/${room}`, await this.playGame(player, `/rooms/${room}`));
        if (this.random() < 0.3) await this.comeBack(player);
      } else {
        await sleep(POLL_MS);
      }
    }
  }

  /** Returns the player's seat. */
  private async playGame(player: Client, room: string): Promise<number> {
    for (;;) {
      const { status, toMove, you, turn } = await ask<GameJson>(player, room);
      if (status === "over") return you;
      const move = pick(["rock", "paper", "scissors"], this.random);
      if (toMove.includes(you)) await ask(player, `${room}/move`, `turn=${turn}&move=${move}`);
      else await sleep(POLL_MS);
    }
  }
}

async function ask<Shape>(player: Client, path: string, body?: string): Promise<Shape> {
  const { status, text } = await player.persist(path, body);
  assert.ok(status === 200 || status === 409, `${path}: ${status} ${text}`);
  return JSON.parse(text);
}
