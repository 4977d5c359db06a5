import { readFileSync } from "node:fs";

/** The fenced blocks of one language in a Markdown file. */
export function blocksOf(path: string, language: string): string[] {
  const fences = readFileSync(path, "utf8").matchAll(/^```(.*)\n([\s\S]*?)^```$/gm);
  return [...fences].flatMap(([, info, code = ""]) => (info === language ? [code] : []));
}

/** The lines that an example says it prints, each in a comment after its `console.log`. */
export function promisedOutput(code: string): string[] {
  return [...code.matchAll(/^console\.log\(.*\); \/\/ (.*)$/gm)].map(([, line = ""]) => line);
}
