import { ClassStore } from "../../src/client/program/class-store";
import { Visitor } from "./visitor";

/** Just enough of a browser for the workshop's stores: cookies, local storage, tabs, timers and a poor network. */
export class Device {
  visitor = new Visitor();
  stored = {};
  tabs = [];
  /** Or "offline", or "lossy", where a request arrives and its answer does not. */
  network = "online";
  refusesWrites = false;
  requests = 0;

  /** The window of a new tab. */
  newTab() {
    const tab = { listeners: [], events: [], timers: new Map() };
    this.tabs.push(tab);
    const change = (key, newValue) => {
      const oldValue = this.stored[key] ?? null;
      if (newValue === null) delete this.stored[key];
      else if (this.refusesWrites) throw new DOMException("Full", "QuotaExceededError");
      else this.stored[key] = newValue;
      if (oldValue === newValue) return;
      for (const other of this.tabs) if (other !== tab) other.events.push({ key, oldValue, newValue });
    };
    const methods = {
      getItem: (key) => this.stored[key] ?? null,
      setItem: change,
      removeItem: (key) => change(key, null),
    };
    return Object.assign(tab, {
      localStorage: new Proxy(this.stored, { get: (_stored, name) => methods[name] }),
      addEventListener: (_type, listener) => tab.listeners.push(listener),
      setTimeout(run, delay) {
        tab.timers.set(run, Date.now() + delay);
        return run;
      },
      clearTimeout: (run) => tab.timers.delete(run),
      fetch: async (path, { signal: _signal, keepalive: _keepalive, ...init }) => {
        if (this.network === "offline" || !this.tabs.includes(tab)) throw new TypeError("Failed to fetch");
        this.requests++;
        const response = await this.visitor.fetch(path, init);
        if (this.network === "lossy") throw new TypeError("Failed to fetch");
        return response;
      },
    });
  }

  /** Loads a class's page in a new tab, and returns that tab with its store. Null if the page has no workshop. */
  async open(path) {
    const json = /<section id="workshop"[^>]* data-player="([^"]+)"/.exec(await this.visitor.html(path))?.[1];
    if (!json) return null;
    const entities = { quot: '"', "#39": "'", lt: "<", gt: ">", amp: "&" };
    const player = JSON.parse(json.replace(/&([#\w]+);/g, (_entity, name) => entities[name]));
    const tab = this.newTab();
    return Object.assign(tab, { player, store: new ClassStore(tab, player) });
  }

  close(tab) {
    this.tabs = this.tabs.filter((other) => other !== tab);
  }

  /** Tells each tab what the others have stored, and runs the timers that are due. */
  async settle() {
    for (const tab of this.tabs) {
      for (const event of tab.events.splice(0)) for (const listener of tab.listeners) listener(event);
      for (const [run, due] of [...tab.timers]) if (due <= Date.now() && tab.timers.delete(run)) await run();
    }
  }
}

export const sourcesIn = ({ work }) => work.versions.map(({ source }) => source);
