import { join } from "node:path";
import { cacheRoot } from "@fvb/io";
import { addToIndex, openIndex, readCorpus, type SearchIndex } from "@fvb/retrieval";
import { XBRL_FORMATS } from "@fvb/xbrl-fetch";

/** The server's index. It is opened for each call, so that what another process adds or removes is seen. */
export class Library {
  readonly #location: string;
  #exists: boolean;

  /** An index that is named must open. */
  static async at(location: string | undefined): Promise<Library> {
    if (location !== undefined) await (await openIndex(location)).close();
    return new Library(location);
  }

  private constructor(location: string | undefined) {
    this.#location = location ?? join(cacheRoot(), "mcp-index");
    this.#exists = location !== undefined;
  }

  async use<Result>(work: (index: SearchIndex) => Promise<Result>): Promise<Result> {
    if (!this.#exists) await addToIndex(this.#location, []);
    this.#exists = true;
    const index = await openIndex(this.#location);
    return work(index).finally(() => index.close());
  }

  /** Gives a sentence for each file that is left out. */
  async add(folder: string): Promise<string[]> {
    const skipped: string[] = [];
    const onSkip = (path: string, reason: string): void => void skipped.push(`Left out ${path}: ${reason}`);
    await addToIndex(this.#location, readCorpus(folder, { formats: XBRL_FORMATS, onSkip }));
    return skipped;
  }
}
