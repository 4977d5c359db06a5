import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;
const NOTICE_FILE = /^(?:licen[sc]e|copying|notice|third.?party)/i;

/** The part of esbuild's metafile that says which files are in a bundle. Its paths start from the working folder. */
interface Metafile {
  outputs: Record<string, { inputs: Record<string, { bytesInOutput: number }> }>;
}

/** The licence and notices of each package of which a bundle holds code. A package that states none fails the build. */
export function licencesOf({ outputs }: Metafile): string {
  const inputs = Object.values(outputs).flatMap((output) => Object.entries(output.inputs));
  const folders = inputs.flatMap(([path, { bytesInOutput }]) => (bytesInOutput > 0 && PACKAGE_FOLDER.exec(path)) || []);
  const notices = [...new Set([...new Set(folders)].map(noticeOf))].sort();
  return ["This program holds code of the packages below, each under its own licence.\n", ...notices].join(
    `\n${"=".repeat(100)}\n\n`,
  );
}

function noticeOf(folder: string): string {
  const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const texts = readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && NOTICE_FILE.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").trim());
  if (!license && texts.length === 0) throw new Error(`${name} states no licence, so it cannot be bundled`);
  const byline = `By ${author?.name ?? author ?? "its authors"}. Its package has no text of the licence.`;
  return `${name} ${version}${license ? ` (${license})` : ""}\n\n${texts.join("\n\n") || byline}\n`;
}
