/** In most lines with a number, a delimiter rather than a space comes before the first figure. */
export function looksDelimited(head: string): boolean {
  const lines = head.split(/[\r\n]+/).filter((line) => /\d/.test(line));
  const delimited = lines.filter(
    (line) => /(?:[^\d\s],|[;|]|(?<!\t)\t|^\d[\d-]{3,},)"?[-([\p{Sc}]{0,3}\d/u.test(line) && !/\S {3,}\S/.test(line),
  );
  return delimited.length > lines.length / 2;
}
