const COMMAND = "command:";
/** A word that the shell takes as it stands. */
const PLAIN = /^[\w./\\:~#-]+$/;
const ASSIGNMENTS = /^(?:\w+=(?:"[^"\\]*"|'[^']*'|[\w./:-])*\s+)*/;

/**
 * A system as logs name it. A command's arguments may hold a secret that no pattern knows, so they give way to a tag:
 * `command:curl#3fa9c1`. Its 24 bits tell two commands apart, and are too few to hold the secret.
 */
export function loggedName(system: string): string {
  const line = system.slice(COMMAND.length);
  if (!system.startsWith(COMMAND) || PLAIN.test(line)) return system;
  const [first = ""] = line.trim().replace(ASSIGNMENTS, "").split(/\s/);
  // FNV-1a.
  let hash = 0x811c9dc5;
  for (const character of line) hash = Math.imul(hash ^ (character.codePointAt(0) ?? 0), 0x01000193);
  return `${COMMAND}${PLAIN.test(first) ? first : "sh"}#${(hash >>> 8).toString(16).padStart(6, "0")}`;
}

/**
 * The first release logged whole command lines, and quoted them in names, ids and reasons. This gives what rewrites a
 * line of such a log, from the systems that its header names.
 */
export function withoutArguments({ name: _, ...header }: { name?: unknown; kind: string }): (line: string) => string {
  const inJson = (system: string): string => JSON.stringify(system.slice(COMMAND.length)).slice(1, -1);
  const commands = stringsIn(header).filter((text) => loggedName(text) !== text);
  commands.sort((first, second) => second.length - first.length);
  // The name of a run of questions starts with the command, without its prefix.
  const changes = commands.flatMap((each) =>
    [COMMAND, '"name":"'].map((opening) => [opening + inJson(each), opening + inJson(loggedName(each))] as const),
  );
  return (line) => changes.reduce((text, [from, to]) => text.split(from).join(to), line);
}

function stringsIn(value: unknown): string[] {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}
