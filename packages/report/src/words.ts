import { formatFigure } from "@fvb/taxonomy";

/** "1 check", "1,204 checks". */
export function counted(count: number, noun: string): string {
  return `${formatFigure(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** The details that are known, in a line. */
export function details(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

/** The last part of a path, on any platform. */
export function fileName(path: string): string {
  return path.split(/[\\/]/).findLast(Boolean) ?? path;
}
