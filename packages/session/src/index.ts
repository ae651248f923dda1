export { openSession, type Session, type SessionOptions } from "./open-session.js";
export type { Miss } from "./workspace.js";
