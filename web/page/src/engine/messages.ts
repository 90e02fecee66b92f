/** The engine names the command's flags; the page has fields for them. */
const fieldNames: Record<string, string> = {
  "--states": "“States”",
  "--lit": "“Symbols for on”",
  "--first-state 1": "“Number from 1”",
};

export function messageOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  const worded = message.replace(/--states|--lit|--first-state 1/g, (f) => fieldNames[f] ?? f);
  return /[.!?]$/.test(worded) ? worded : `${worded}.`;
}
