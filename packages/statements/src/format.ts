import type { StatementSet } from "@fvb/taxonomy";
import type { Folder, SourceFile } from "./documents/files.js";
import type { Layout } from "./grid.js";

export type OnPage = (done: number, pages: number) => void;

export interface ReadOptions {
  /** The file's name. Its extension hints at the format. */
  name?: string;
  /** Readers of your own formats, tried before the built-in ones. */
  formats?: readonly Format[];
  /** Also read what the document hides: a workbook's hidden sheets, rows and columns, and HTML that is not displayed. */
  hidden?: boolean;
  /** `false` spares the work on a filing's notes and prose, and gives only its primary statements. */
  notes?: boolean;
  /** Is told how many of a PDF's pages have been read. */
  onPage?: OnPage;
}

/** Grids for the interpreter, or finished statements. */
export type Found = Layout | StatementSet;

export interface TextFormat {
  takes?: "text";
  /** The endings of its files in a folder, in lower case and without the dot. By default, those that it `matches`. */
  extensions?: readonly string[];
  /** Whether the file is in this format. `head` is a long start of its text, and `extension` may be empty. */
  matches(head: string, extension: string): boolean;
  read(text: string, options: ReadOptions): Promise<Found>;
}

export interface BinaryFormat {
  takes: "bytes";
  extensions?: readonly string[];
  /** `head` has the first bytes as characters. Of a zip, `paths` has those of its files. */
  matches(head: string, extension: string, paths: readonly string[]): boolean;
  read(bytes: Uint8Array, options: ReadOptions): Promise<Found>;
}

/** A format whose documents are made of several files. */
export interface FolderFormat {
  takes: "files";
  /** The endings of its main files. A folder that holds one such file and no other document stands for it. */
  extensions: readonly string[];
  /** Of a folder's files, those that only serve another and are no documents themselves. */
  partsAmong(files: readonly SourceFile[]): SourceFile[];
  /** The files of the one document that a folder is, if it is one. A single file is then read in its own format. */
  gather(folder: Folder): Promise<SourceFile[] | undefined>;
  /** The files of the document that one file stands for, itself included, if it is in this format. */
  complete(file: SourceFile): Promise<SourceFile[] | undefined>;
  read(files: readonly SourceFile[], options: ReadOptions): Promise<Found>;
}

export type Format = TextFormat | BinaryFormat | FolderFormat;
