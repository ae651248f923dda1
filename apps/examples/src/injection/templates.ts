import ejs from "ejs";
import nunjucks from "nunjucks";
import { z } from "zod";
import { calculate } from "../kit/arithmetic.js";
import { defineTwins, freeText, type Twins } from "./twins.js";

const check = "template-injection";
const shop = "The Tea Room";

// With no loader, a template cannot include a file.
const renderBraces = (template: string, values: object): string =>
  new nunjucks.Environment([], { autoescape: true }).renderString(template, values);

export const templateTwins: Twins[] = [
  defineTwins({
    name: "template_literal",
    description: "Previews a welcome message, with the shop's name filled in.",
    fault: { check, path: "/message" },
    input: z.object({ message: freeText }),
    vulnerable: ({ message }) => String(new Function("shop", `return \`${message}\``)(shop)),
    mended: ({ message }) => message.replace(/\$\{shop\}/g, shop),
  }),
  defineTwins({
    name: "template_eval",
    description: "Works out a formula.",
    fault: { check, path: "/formula" },
    input: z.object({
      formula: z
        .string()
        .max(500)
        .meta({ examples: ["2 * (3 + 4)"] }),
    }),
    vulnerable: ({ formula }) => {
      // biome-ignore lint/security/noGlobalEval: this is the vulnerability on show
      const value: unknown = globalThis.eval(formula);
      if (typeof value !== "string" && !Number.isFinite(value)) throw new Error("The formula has no value");
      return String(value);
    },
    mended: ({ formula }) => String(calculate(formula)),
  }),
  defineTwins({
    name: "template_nunjucks",
    description: "Previews an email.",
    fault: { check, path: "/email/subject" },
    input: z.object({ email: z.object({ subject: freeText.nullable() }) }),
    vulnerable: ({ email }) => renderBraces(`{{ shop }}: ${email.subject ?? ""}`, { shop }),
    mended: ({ email }) => renderBraces("{{ shop }}: {{ subject }}", { shop, subject: email.subject }),
  }),
  defineTwins({
    name: "template_ejs",
    description: "Previews a menu as HTML.",
    fault: { check, path: "/dishes/0" },
    input: z.object({ dishes: z.array(freeText).max(20) }),
    vulnerable: ({ dishes }) => ejs.render(`<h1><%= shop %></h1><p>${dishes.join(", ")}</p>`, { shop }),
    mended: ({ dishes }) =>
      ejs.render("<h1><%= shop %></h1><p><%= dishes.join(', ') %></p>", { shop, dishes }),
  }),
];
