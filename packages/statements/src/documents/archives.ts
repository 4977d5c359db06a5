import { FvbError, groupBy } from "@fvb/taxonomy";
import { checkLimit } from "../limits.js";
import { checkerOf } from "./checksums.js";
import { extensionOf, type Folder, HIDDEN_NAME, inMemory, once, type SourceFile } from "./files.js";

export interface Zip {
  /** The paths of its files, parted by `/`. */
  paths: string[];
  root: Folder;
}

interface Entry {
  name: string;
  size: number;
}

/** Finding an entry takes a pass over the zip's index, so its followers of one kind are unpacked with it, up to this. */
const BATCH_BYTES = 16_000_000;

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

/** The file itself, or what it holds if it is gzipped. */
export async function gunzipped(file: SourceFile): Promise<SourceFile> {
  const head = file.head();
  if (head[0] !== 0x1f || head[1] !== 0x8b) return file;
  const wrappings = (file.wrappings ?? 0) + 1;
  checkLimit("wrappings", wrappings);
  const unpacked = inMemory(file.name.replace(/\.gz$/i, ""), await gunzip(file.bytes()));
  return gunzipped({ ...unpacked, wrappings, folder: file.folder, gzipped: file.gzipped ?? file });
}

async function gunzip(bytes: Uint8Array): Promise<Uint8Array> {
  let size = 0;
  const counted = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, controller): void {
      size += chunk.length;
      checkLimit("bytes", size);
      controller.enqueue(chunk);
    },
  });
  try {
    const stream = new Blob([bytes as Uint8Array<ArrayBuffer>]).stream();
    const chunks: Uint8Array[] = [];
    const sink = new WritableStream<Uint8Array>({ write: (chunk) => void chunks.push(chunk) });
    await stream.pipeThrough(new DecompressionStream("gzip")).pipeThrough(counted).pipeTo(sink);
    return new Uint8Array(await new Blob(chunks as Uint8Array<ArrayBuffer>[]).arrayBuffer());
  } catch (cause) {
    throw damaged("gzip", cause);
  }
}

function damaged(kind: string, cause: unknown): FvbError {
  if (cause instanceof FvbError) return cause;
  return new FvbError("input", `The ${kind} file is damaged or cut off. Download or save it again.`, { cause });
}

/** A zip as a folder. Nothing is unpacked until it is asked for, and never to disk, so no path can escape. */
export async function openZip(file: SourceFile): Promise<Zip> {
  const { unzipSync } = await import("fflate");
  const wrappings = (file.wrappings ?? 0) + 1;
  checkLimit("wrappings", wrappings);
  const packed = file.bytes();
  const unzip = (wanted: (entry: Entry) => boolean): Record<string, Uint8Array> => {
    try {
      return unzipSync(packed, {
        filter: ({ name, size, originalSize }) => wanted({ name, size: Math.max(size, originalSize) }),
      });
    } catch (cause) {
      throw damaged("zip", cause);
    }
  };
  const entries: Entry[] = [];
  unzip((entry) => !/[/\\]$/.test(entry.name) && entries.push(entry) < 0);
  entries.sort((a, b) => (a.name < b.name ? -1 : 1));

  const checked = checkerOf(packed);
  const batches = new Map<string, Record<string, Uint8Array>>();
  const unpack = (index: number): Uint8Array => {
    const { name, size } = entries[index] as Entry;
    const kind = extensionOf(name);
    if (!Object.hasOwn(batches.get(kind) ?? {}, name)) {
      checkLimit("bytes", size);
      const names = new Set([name]);
      for (let next = index + 1, total = size; next < entries.length; next++) {
        const entry = entries[next] as Entry;
        if (extensionOf(entry.name) !== kind) continue;
        total += entry.size;
        if (total > BATCH_BYTES) break;
        names.add(entry.name);
      }
      try {
        batches.set(
          kind,
          unzip((entry) => names.has(entry.name)),
        );
      } catch {
        // The damage may be in a follower.
        batches.set(
          kind,
          unzip((entry) => entry.name === name),
        );
      }
    }
    try {
      return checked(batches.get(kind)?.[name] as Uint8Array);
    } catch (cause) {
      throw damaged("zip", cause);
    }
  };

  const all = entries.map(({ name }, index) => ({
    steps: name.split(/[/\\]/).filter((step) => !/^\.{0,2}$/.test(step)),
    bytes: () => unpack(index),
  }));
  const folderOf = (name: string, members: typeof all, depth: number, parent?: () => Folder): Folder => {
    const folder: Folder = {
      name,
      packed: true,
      parent,
      entries: once(() => {
        const shown = members.filter(({ steps }) => !HIDDEN_NAME.test(steps[depth] ?? "."));
        const below = shown.filter(({ steps }) => steps.length > depth + 1);
        const files = shown
          .filter(({ steps }) => steps.length === depth + 1)
          .map(({ steps, bytes }): SourceFile => {
            return { name: steps[depth] ?? "", head: bytes, tail: bytes, bytes, folder: () => folder, wrappings };
          });
        const groups = groupBy(below, ({ steps }) => steps[depth] ?? "");
        return { files, folders: [...groups].map(([step, each]) => folderOf(step, each, depth + 1, () => folder)) };
      }),
    };
    return folder;
  };
  return { paths: all.map(({ steps }) => steps.join("/")), root: folderOf(file.name, all, 0) };
}
