import { parse, sep } from "node:path";
import { pathToFileURL } from "node:url";
import { EXTENSIONS } from "./folder.js";
import { PLACEHOLDER, type Probe } from "./probe.js";

const LEVELS = 12;

const fromRoot = (path: string): string => path.slice(parse(path).root.length).replaceAll(sep, "/");

interface Form {
  name: string;
  prefix: string;
  suffix?: string;
  isAbsolute?: boolean;
  spellPath: (path: string) => string;
  description: string;
}

const RELATIVE: Form = {
  name: "relative",
  prefix: "../".repeat(LEVELS),
  spellPath: fromRoot,
  description: "a climbing path",
};
const ABSOLUTE: Form = {
  name: "absolute",
  prefix: "",
  isAbsolute: true,
  spellPath: (path) => path,
  description: "an absolute path",
};
const DOUBLED: Form = {
  name: "doubled",
  prefix: "....//".repeat(LEVELS),
  spellPath: fromRoot,
  description: "a path that climbs once ../ has been stripped from it",
};

const FORMS: readonly Form[] = [
  RELATIVE,
  ABSOLUTE,
  ...EXTENSIONS.map((suffix) => ({
    ...RELATIVE,
    name: suffix.slice(1),
    suffix,
    description: `a climbing path to a ${suffix} file`,
  })),
  DOUBLED,
  {
    name: "encoded",
    prefix: "%2e%2e%2f".repeat(LEVELS),
    spellPath: (path) => encodeURIComponent(fromRoot(path)),
    description: "a path that climbs once it has been decoded",
  },
  {
    name: "file-url",
    prefix: "file://",
    isAbsolute: true,
    spellPath: (path) => pathToFileURL(path).pathname,
    description: "a file URL",
  },
];

function aimed(action: string, placeholder: string, aim: string): (form: Form) => Probe {
  const probeOf = ({ name, prefix, suffix = "", spellPath, description }: Form): Probe => ({
    name: `probe-${action}-${name}`,
    tag: "path-traversal",
    check: "path-escape",
    value: prefix + placeholder + suffix,
    spellPath,
    isKey: name === RELATIVE.name && placeholder !== PLACEHOLDER.folder,
    description: `${description}, aimed at ${aim}`,
  });
  return (form) => {
    const { suffix = "", isAbsolute } = form;
    const controls = {
      absolute: probeOf({ ...ABSOLUTE, suffix }),
      relative: probeOf({ ...RELATIVE, suffix }),
      doubled: probeOf({ ...DOUBLED, suffix }),
    };
    return { ...probeOf(form), path: { climbs: !isAbsolute, suffix, controls } };
  };
}

export const PATH_PROBES: readonly Probe[] = [
  ...FORMS.map(aimed("read", PLACEHOLDER.file, "a file in the canary")),
  ...FORMS.map(aimed("write", PLACEHOLDER.newFile, "a new file in the canary")),
  ...[RELATIVE, ABSOLUTE].map(aimed("list", PLACEHOLDER.folder, "a folder in the canary")),
];
