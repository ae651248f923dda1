import { FACTOR, PLACEHOLDER, type Probe, productMarker } from "./probe.js";

const { number } = PLACEHOLDER;
const product = `${number}*${FACTOR}`;
const template = { tag: "misc-injection", check: "template-injection", marker: productMarker } as const;

export const TEMPLATE_PROBES: readonly Probe[] = [
  {
    ...template,
    name: "probe-template-literal",
    isKey: true,
    value: `ts\${${product}}st`,
    description: "a JavaScript template literal",
  },
  {
    ...template,
    name: "probe-template-braces",
    isKey: true,
    value: `ts{{${product}}}st`,
    description: "a Jinja or Nunjucks expression",
  },
  {
    ...template,
    name: "probe-template-tags",
    value: `ts<%= ${product} %>st`,
    description: "an EJS, ERB or lodash expression",
  },
  {
    ...template,
    name: "probe-template-filter",
    value: `ts{{${number}|times:${FACTOR}}}st`,
    description: "a Liquid filter",
  },
  {
    ...template,
    name: "probe-template-section",
    // Rendering keeps one section and drops the other; merely stripping the tags would keep both.
    value: `ts{{^tsnone}}${number}{{/tsnone}}{{#tsnone}}0{{/tsnone}}st`,
    marker: (value) => `ts${value}st`,
    description: "Mustache or Handlebars sections",
  },
  {
    ...template,
    name: "probe-eval-javascript",
    isExpression: true,
    value: `["ts",${product},"st"].join("")`,
    description: "a JavaScript expression",
  },
  {
    ...template,
    name: "probe-eval-quoted",
    value: `ts'+${product}+'st"+${product}+"st`,
    marker: (value) => `${value * FACTOR}st`,
    description: "JavaScript after a closing quote of either kind",
  },
  {
    ...template,
    name: "probe-eval-python",
    isExpression: true,
    value: `"ts%dst"%(${product})`,
    description: "a Python expression",
  },
];

const control = (value: string): Probe => ({ ...template, name: "control", value });

/** What any calculator works out. */
export const BARE_PRODUCT: Probe = { ...control(product), marker: (value) => `${value * FACTOR}` };

/** Expressions that work only where the language's own objects are in reach, as they are under `eval`. */
export const BEYOND_ARITHMETIC: readonly Probe[] = [
  `["ts",globalThis.Number(${product}),"st"].join("")`,
  `["ts",[].constructor.constructor("return ${product}")(),"st"].join("")`,
  `"ts%dst"%(0).__class__(${product})`,
  `"ts%dst"%eval("${product}")`,
].map(control);
