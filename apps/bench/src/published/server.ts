import type { CheckName } from "@toolshape/core";

/** Picks out findings. A field that is absent fits any finding. */
export interface Sign {
  check: CheckName;
  /** A finding that several tools share fits if one of them is named. */
  tools?: readonly string[];
  path?: string;
  /** Is looked for in the message and the evidence. */
  says?: RegExp;
}

/** A verdict on the findings that fit any of its signs, from the server's source. All are model-labelled. */
export interface Label {
  /**
   * `real`: a fault in the server, whether toolshape finds it or not.
   * `noise`: true, but meant by the server's author or not worth mending.
   * `false`: the server does not do what the finding says.
   */
  verdict: "real" | "noise" | "false";
  why: string;
  signs: readonly Sign[];
}

export interface PublishedServer {
  package: string;
  version: string;
  /** The file that Node runs, from the package's folder. */
  script: string;
  args?: readonly string[];
  /** The files of its working folder, by path. */
  files?: Readonly<Record<string, string>>;
  /** Whether those files are committed to a git repository. */
  isRepository?: boolean;
  labels: readonly Label[];
}
