/** Cloudflare marks the errors of a Durable Object stub with these. */
interface StubError {
  retryable?: boolean;
  overloaded?: boolean;
  durableObjectReset?: boolean;
}

/**
 * One line of JSON. An outage is an error that the platform or SQLite raised, and anything else is a bug of ours.
 * `where` must hold no room's id, which is a secret.
 */
export function logError(where: Record<string, string>, thrown: unknown): void {
  const error: Error & StubError = thrown instanceof Error ? thrown : new Error(String(thrown));
  const { message, stack, retryable = false, overloaded = false, durableObjectReset = false } = error;
  const isOutage = retryable || overloaded || durableObjectReset || /SQLITE_(FULL|IOERR)|^internal error/.test(message);
  const details = isOutage ? { retryable, overloaded } : { stack };
  console.error(JSON.stringify({ event: isOutage ? "unavailable" : "bug", ...where, message, ...details }));
}
