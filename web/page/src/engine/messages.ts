// The engine's advice names the command's flags. Here it becomes advice that a page can follow.

/** What the user can change: the fields of Import, the keys of their JSON, or neither. */
export type Remedy = "fields" | "keys" | "none";

type Rewording = [flagged: RegExp, plain: string];

const oneAtATime: Rewording[] = [
  [/use --batch to read (several|one puzzle per line)/, "import one at a time"],
  [/\(several puzzles go one per line, with --batch\)/, "(import one puzzle at a time)"],
];

const rewordings: Record<Remedy, Rewording[]> = {
  fields: [
    ...oneAtATime,
    [/use --states (\d+)/, "set “States” to $1"],
    [/use --first-state 1/, "tick “Number from 1”"],
    [/use --first-state 0/, "untick “Number from 1”"],
    [/--states(?= goes)/, "“States”"],
    [/(?<lead>with|in|to) --lit/g, "$<lead> “Symbols for on”"],
  ],
  keys: [
    ...oneAtATime,
    [/use --states (\d+)/, 'give it "states": $1'],
    [/use --first-state (\d)/, 'give it "first_state": $1'],
    [/--states(?= goes|\))/, '"states"'],
  ],
  none: [],
};

/** An aside, or the last clause, that still names a flag. A flag in quotes is the user's own text. */
const flaggedAdvice = / \((?:[^()]* )?--[a-z][^()]*\)|[:;] (?:[^:]* )?--[a-z][^:]*$/g;

export function messageOf(error: unknown, remedy: Remedy = "none"): string {
  const message = error instanceof Error ? error.message : String(error);
  const worded = rewordings[remedy]
    .reduce((text, [flagged, plain]) => text.replace(flagged, plain), message)
    .replace(flaggedAdvice, "");
  return /[.!?]$/.test(worded) ? worded : `${worded}.`;
}
