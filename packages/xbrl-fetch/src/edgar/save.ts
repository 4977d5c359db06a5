import { existsSync } from "node:fs";
import { mkdir, readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { atomically, writeAtomically } from "@fvb/io";
import type { FetchedFiling } from "./archive.js";
import { type EdgarFiling, type FilingMetadata, METADATA_NAME } from "./metadata.js";

/** Makes a filing's folder, whole or not at all, unless it is there already. */
export async function saveFiling(
  filing: EdgarFiling,
  folder: string,
  fetch: () => Promise<FetchedFiling>,
): Promise<void> {
  const { xbrl, ...described } = filing;
  const metadataPath = join(folder, METADATA_NAME);
  const saved = await readFile(metadataPath, "utf8").catch(() => undefined);
  if (saved !== undefined && (xbrl || saved.includes('"exhibits"'))) return;
  const { files, ...names } = await fetch();
  const metadata: FilingMetadata = { version: 1, ...described, ...names };
  const metadataText = `${JSON.stringify(metadata, null, 2)}\n`;

  // The first release saved no exhibits. They are added, and what is there is left as it is.
  if (saved !== undefined) {
    for (const file of files.filter(({ name }) => !existsSync(join(folder, name)))) {
      await writeAtomically(join(folder, file.name), file.bytes());
    }
    return writeAtomically(metadataPath, metadataText);
  }
  await atomically(folder, async (draft) => {
    await mkdir(draft);
    for (const file of files) await writeFile(join(draft, file.name), file.bytes());
    await writeFile(join(draft, METADATA_NAME), metadataText);
  }).catch((error: unknown) => {
    // Another process may have saved it meanwhile.
    if (!existsSync(metadataPath)) throw error;
  });
}
