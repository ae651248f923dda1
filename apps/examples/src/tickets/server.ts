import { serve } from "../kit/serve.js";
import { estimateResponse, getTicket, getWaitReport, listTickets } from "./reading.js";
import { addTicket } from "./store.js";
import { writingTools } from "./writing.js";

for (const title of ["The printer is offline", "Cannot sign in", "Invoice sent twice"])
  addTicket(title, true);

// `get_ticket` comes before the tool that gives its ids, so that list order alone does not reach its fault.
await serve("tickets", [getTicket, getWaitReport, estimateResponse, listTickets, ...writingTools]);
