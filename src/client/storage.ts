type Store = "localStorage" | "sessionStorage";

// A browser that blocks cookies throws at any use of these stores.

export function keep(store: Store, key: string, value: unknown): void {
  try {
    window[store].setItem(key, JSON.stringify(value));
  } catch {}
}

export function recall<Value>(store: Store, key: string): Value | null {
  try {
    return JSON.parse(window[store].getItem(key) ?? "null");
  } catch {
    return null;
  }
}
