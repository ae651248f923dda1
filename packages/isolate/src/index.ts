export { createHandlerTarget, type HandlerOptions } from "./handler-target.js";
