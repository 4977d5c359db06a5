import type { Style } from "./style.js";

/** About how wide some text is, in a proportional face of this size. It errs short. */
export function widthOf(text: string, size: number): number {
  let ems = 0;
  for (const letter of text) {
    if (" \u00a0.,:;'’()-ijlftrI".includes(letter)) ems += 0.27;
    else ems += letter > "\u2e7f" ? 1 : letter >= "A" && letter <= "Z" ? 0.64 : 0.5;
  }
  return ems * size;
}

/** Where text of some width stands in the room that it is given. */
export function alignedIn(
  room: { start: number; end: number },
  width: number,
  align: Style["align"],
): { start: number; end: number } {
  const spare = room.end - room.start - width;
  const start = room.start + (align === "right" ? spare : align === "center" ? spare / 2 : 0);
  return { start, end: start + width };
}
