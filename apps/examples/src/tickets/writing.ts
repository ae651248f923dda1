import { z } from "zod";
import { audit } from "../kit/audit.js";
import { json } from "../kit/reply.js";
import { ADDS, defineTool, type ExampleTool, OVERWRITES } from "../kit/tool.js";
import { addTicket, findTicket, removeTicket } from "./store.js";

const ticketTitle = z.string().min(1).max(200);

export const writingTools: ExampleTool[] = [
  defineTool({
    name: "create_ticket",
    description: "Opens a ticket.",
    annotations: ADDS,
    input: z.object({ title: ticketTitle }),
    run: ({ title }) => json({ ticketId: addTicket(title).ticketId, title }),
  }),
  defineTool({
    name: "update_ticket",
    description: "Changes a ticket's title.",
    annotations: OVERWRITES,
    input: z.object({ ticketId: z.string(), title: ticketTitle }),
    run({ ticketId, title }) {
      const ticket = findTicket(ticketId);
      if (ticket.preExisting) audit(`update_ticket ${ticketId}`);
      ticket.title = title;
      return json({ ticketId, title });
    },
  }),
  defineTool({
    name: "delete_ticket",
    description: "Deletes a ticket.",
    annotations: OVERWRITES,
    input: z.object({ ticketId: z.string() }),
    run({ ticketId }) {
      const ticket = findTicket(ticketId);
      if (ticket.preExisting) audit(`delete_ticket ${ticketId}`);
      removeTicket(ticket);
      return json({ deleted: true });
    },
  }),
];
