export interface SessionOptions {
  /** Asked after the run for the requests that a replayed session could not answer, which fail it. Default: none. */
  sessionMisses?: () => string[];
}

export function sessionMissesOf(options: SessionOptions): { sessionMisses?: string[] } {
  const sessionMisses = options.sessionMisses?.() ?? [];
  return sessionMisses.length > 0 ? { sessionMisses } : {};
}
