import { existsSync, readdirSync, realpathSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { join, parse, resolve, sep } from "node:path";
import { FvbError } from "@fvb/taxonomy";

/** The folders whose files the tools may read. */
export class Roots {
  readonly #folders: string[] = [];

  /** Clients often start a server in `/` or the home folder, which nobody meant to give. */
  constructor(given?: readonly string[]) {
    const here = process.cwd();
    for (const folder of given ?? ([parse(here).root, homedir()].includes(here) ? [] : [here])) this.add(folder);
  }

  add(folder: string): void {
    if (!existsSync(folder) || !statSync(folder).isDirectory())
      throw new FvbError("usage", `There is no folder ${folder}.`);
    this.#folders.push(realpathSync(folder));
  }

  /** The real path of a file or folder under a root. The refusal is the same whether or not it exists elsewhere. */
  resolve(path: string): string {
    const found = this.#folders.map((folder) => resolve(folder, path)).find((each) => this.#holds(each));
    if (found) return realpathSync(found);
    const given =
      this.#folders.length > 0
        ? `the folders that this server may read: ${this.#folders.join(", ")}`
        : "reach: the server was given no --root";
    throw new FvbError("usage", `${path} is not within ${given}.`);
  }

  /** Whether a link in a folder, or with `deep` under it, could lead a reader outside the roots. */
  leaksFrom(folder: string, deep: boolean, seen: Set<string> = new Set()): boolean {
    if (seen.size === seen.add(realpathSync(folder)).size) return false;
    return readdirSync(folder, { withFileTypes: true }).some((entry) => {
      const path = join(folder, entry.name);
      if (!existsSync(path)) return false;
      if (entry.isSymbolicLink() && !this.#holds(path)) return true;
      return deep && statSync(path).isDirectory() && this.leaksFrom(path, deep, seen);
    });
  }

  #holds(path: string): boolean {
    const real = existsSync(path) ? realpathSync(path) + sep : "";
    return this.#folders.some((folder) => real.startsWith(join(folder, sep)));
  }
}
