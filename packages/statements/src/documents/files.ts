/** A file on disk, in an archive or in memory, which is read only as far as it is needed. */
export interface SourceFile {
  /** Without its folder. */
  name: string;
  /** At least its first `HEAD_BYTES`. */
  head(): Uint8Array;
  /** At least as many from its end. */
  tail(): Uint8Array;
  bytes(): Uint8Array;
  /** The folder that it stands in. */
  folder?(): Folder;
  /** Whether fvb wrote it as a result. */
  isOutput?(): boolean;
  /** How many archives it was in. */
  wrappings?: number;
  /** The file that it was unpacked from, which stands for it in its folder. */
  gzipped?: SourceFile;
}

/** A folder on disk or in an archive. Its entries are in order of name, without the hidden ones. */
export interface Folder {
  name: string;
  /** It is in an archive, where a look at a file costs as much as reading it. */
  packed: boolean;
  /** The folder that it stands in, within its archive if it is in one. */
  parent?(): Folder;
  entries(): { files: SourceFile[]; folders: Folder[] };
}

/** Room for a root element that declares many namespaces, after a long comment. */
export const HEAD_BYTES = 16_384;

/** What a file manager, an office program or a package manager puts in a folder. */
export const HIDDEN_NAME = /^(?:\.|~\$|__MACOSX$|node_modules$|Thumbs\.db$|desktop\.ini$)/;

export function inMemory(path: string, bytes: Uint8Array): SourceFile {
  const name = path.slice(Math.max(path.lastIndexOf("/"), path.lastIndexOf("\\")) + 1);
  return { name, head: () => bytes, tail: () => bytes, bytes: () => bytes };
}

/** In lower case, without the dot or a `.gz` after it. */
export function extensionOf(name: string): string {
  return /\.(\w+)$/.exec(name.toLowerCase().replace(/\.gz$/, ""))?.[1] ?? "";
}

/** The files in a folder and in all the folders under it. */
export function filesUnder(folder: Folder): SourceFile[] {
  const { files, folders } = folder.entries();
  return files.concat(folders.flatMap(filesUnder));
}

export function once<Value>(make: () => Value): () => Value {
  let made: Value | undefined;
  return () => {
    made ??= make();
    return made;
  };
}
