import { CLOSE_AND_RELOAD } from "../protocol/messages";

const HEARTBEAT_MS = 20_000;
export const ANSWER_MS = 4_000;

/** The heartbeat while a tournament's clock may start at any moment. The runtime answers it without waking the object. */
const TIMED_HEARTBEAT_MS = 5_000;

/** The backoff between polls. With a new socket tried at every third, that is 24 requests in 25 minutes, and then none. */
const BACKOFF_SECONDS = [1, 1, 2, 2, 3, 3, 5, 8, 13, 20, 30, 45, 60, 90, 120, 180, 300, 600];

/** While updates are urgent, the backoff cycles between these two steps, so that no wait is longer than 5 s. */
const URGENT_STEPS = { first: 4, last: 6 };

/** The loss of a socket that lasted this long resets the backoff. */
const STEADY_MS = 5 * 60_000;

export interface Subscriber {
  /** Undefined for a page that has no socket, and polls only after a lost request. */
  socketPath: () => string | undefined;
  onMessage: (text: string) => void;
  /** Asks for the current state, and calls `onPolled` with the outcome. */
  poll: () => void;
  /** Whether a tournament's clock is running, or may start. */
  isTimed: () => boolean;
  /** Whether to keep trying often while the network is down, which costs the server nothing. */
  isWatched?: () => boolean;
  /** With no status, the socket is working. */
  onStatus?: (status?: "down" | "slow" | "paused") => void;
  onOutdated?: () => void;
}

/** Keeps a subscriber current: by a socket while that answers, and otherwise by polling, with backoff. */
export class Connection {
  isDown = false;
  private socket: WebSocket | undefined;
  private liveSince: number | null = null;
  private answerDeadline: number | undefined;
  private nextPoll: number | undefined;
  private polls = 0;

  constructor(private readonly subscriber: Subscriber) {
    this.connect();
    setInterval(() => subscriber.isTimed() || this.ping(), HEARTBEAT_MS);
    setInterval(() => subscriber.isTimed() && this.ping(), TIMED_HEARTBEAT_MS);
    for (const event of ["pointerdown", "keydown"]) addEventListener(event, () => this.resetBackoff());
    for (const event of ["visibilitychange", "online", "offline"])
      addEventListener(event, () => {
        if (document.hidden) return;
        this.resetBackoff();
        this.ping();
      });
  }

  /** Replaces the socket. The first message of a new one is the current state. */
  connect(): void {
    const path = this.subscriber.socketPath();
    if (!path) return;
    this.socket?.close();
    const socket = new WebSocket(location.origin.replace("http", "ws") + path);
    this.socket = socket;
    this.expectAnswer();
    socket.onmessage = ({ data }) => socket === this.socket && this.receive(data);
    socket.onclose = ({ code }) => {
      if (socket !== this.socket) return;
      if (code === CLOSE_AND_RELOAD) this.subscriber.onOutdated?.();
      this.loseSocket();
    };
  }

  /** False if there is no socket to send it on. */
  send(text: string): boolean {
    const isOpen = this.liveSince !== null && this.socket?.readyState === WebSocket.OPEN;
    if (isOpen) this.socket?.send(text);
    return isOpen;
  }

  schedulePoll(): void {
    if (this.nextPoll !== undefined) return;
    const isUrgent = this.subscriber.isTimed() || (this.isDown && this.subscriber.isWatched?.());
    if (this.polls > URGENT_STEPS.last && isUrgent) this.polls = URGENT_STEPS.first;
    const seconds = BACKOFF_SECONDS.at(this.polls);
    if (seconds) this.nextPoll = setTimeout(() => this.poll(), 1000 * seconds);
    else this.subscriber.onStatus?.("paused");
  }

  onPolled(wasAnswered: boolean): void {
    if (this.lacksSocket) this.subscriber.onStatus?.(wasAnswered ? "slow" : "down");
    if (this.lacksSocket && wasAnswered && this.isDown) this.connect();
    this.isDown = !wasAnswered;
    if (this.lacksSocket || this.isDown) this.schedulePoll();
  }

  resetBackoff(): void {
    if (this.polls === 0) return;
    this.polls = 0;
    if (this.nextPoll === undefined && !this.lacksSocket) return;
    this.cancelPoll();
    this.schedulePoll();
  }

  private get lacksSocket(): boolean {
    return this.socket !== undefined && this.liveSince === null;
  }

  private receive(text: string): void {
    clearTimeout(this.answerDeadline);
    if (this.liveSince === null) this.cancelPoll();
    this.liveSince ??= Date.now();
    this.isDown = false;
    this.subscriber.onStatus?.();
    if (text !== "pong") this.subscriber.onMessage(text);
  }

  private poll(): void {
    if (this.polls++ % 3 === 0 && this.lacksSocket) this.connect();
    this.nextPoll = undefined;
    this.subscriber.poll();
  }

  private cancelPoll(): void {
    clearTimeout(this.nextPoll);
    this.nextPoll = undefined;
  }

  /** A socket can die without closing, as when a phone sleeps or changes network. An unanswered ping shows it. */
  private ping(): void {
    if (this.send("ping")) this.expectAnswer();
  }

  private expectAnswer(): void {
    clearTimeout(this.answerDeadline);
    this.answerDeadline = setTimeout(() => this.loseSocket(), ANSWER_MS);
  }

  private loseSocket(): void {
    if (this.liveSince !== null && Date.now() - this.liveSince > STEADY_MS) this.polls = 0;
    this.liveSince = null;
    this.schedulePoll();
  }
}
