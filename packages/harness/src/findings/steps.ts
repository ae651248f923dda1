import type { ToolCall, ValueSource } from "@toolshape/core";

/** The calls that a fault needs before its own: those that made the values in its input, and the set-up that it was seen to need. */
export function callsBefore(sources: readonly ValueSource[], setUp: readonly ToolCall[] = []): ToolCall[] {
  const makers = sources.filter(({ own }) => own).map(({ toolName, input }) => ({ toolName, input }));
  const calls = [
    ...makers.filter((maker) => !setUp.some(({ toolName }) => toolName === maker.toolName)),
    ...setUp,
  ];
  return calls.filter(
    (call, index) => calls.findIndex(({ toolName }) => toolName === call.toolName) === index,
  );
}
