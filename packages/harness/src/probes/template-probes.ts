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
    value: `"ts%dst"%(${product})`,
    description: "a Python expression",
  },
];
