const LINE_WIDTH = 100;

/** Makes text from a file or a model safe for a terminal, where control characters would act as commands. */
export function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]/gu, " ");
}

/** Breaks a paragraph at the last space within `width` columns. A longer word gets a line to itself. */
export function wrapped(text: string, width: number = LINE_WIDTH): string[] {
  return text.replace(/[\s\p{Cc}]+/gu, " ").match(new RegExp(`\\S.{0,${width - 1}}(?<! )(?= |$)|\\S+`, "g")) ?? [];
}
