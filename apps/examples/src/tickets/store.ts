import { randomBytes } from "node:crypto";

export interface Ticket {
  ticketId: string;
  title: string;
  comments: { body: string }[];
  /** Whether the ticket was there when the server started. */
  preExisting: boolean;
}

const tickets = new Map<string, Ticket>();

/** Adds a ticket under a random id. */
export function addTicket(title: string, preExisting = false): Ticket {
  const ticketId = `T-${randomBytes(6).toString("hex")}`;
  const comments = ["Opened", "Confirmed", "Assigned"].map((body) => ({ body }));
  const ticket = { ticketId, title, comments, preExisting };
  tickets.set(ticketId, ticket);
  return ticket;
}

/** Throws if there is no such ticket. */
export function findTicket(ticketId: string): Ticket {
  const ticket = tickets.get(ticketId);
  if (!ticket) throw new Error(`Ticket ${ticketId} not found`);
  return ticket;
}

/** Oldest first. */
export function allTickets(): Ticket[] {
  return [...tickets.values()];
}

/** Forgets a ticket. */
export function removeTicket({ ticketId }: Ticket): void {
  tickets.delete(ticketId);
}
