import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";

export interface Target {
  name: string;
  about: string;
  take(files: File[]): void;
}

/** While files are dragged over the page, it is divided among what they may be. The first takes any other drop. */
export function Dropping({ targets }: { targets: readonly Target[] }): JSX.Element | null {
  const [over, setOver] = useState<number>();
  useEffect(() => {
    const listening = new AbortController();
    const indexOf = ({ target }: Event): number =>
      Number((target as Element).closest?.<HTMLElement>("[data-target]")?.dataset.target ?? 0);
    const on = (
      type: "dragover" | "dragleave" | "drop",
      act: (event: DragEvent, transfer: DataTransfer) => void,
    ): void =>
      addEventListener(
        type,
        (event) => {
          if (!event.dataTransfer?.types.includes("Files")) return;
          event.preventDefault();
          act(event, event.dataTransfer);
        },
        { signal: listening.signal },
      );
    on("dragover", (event) => setOver(indexOf(event)));
    on("dragleave", ({ relatedTarget }) => relatedTarget === null && setOver(undefined));
    on("drop", async (event, { items }) => {
      setOver(undefined);
      const target = targets[indexOf(event)];
      const files = [...items].map((item) => {
        const entry = item.webkitGetAsEntry();
        return entry?.isDirectory ? filesIn(entry) : (item.getAsFile() ?? []);
      });
      target?.take((await Promise.all(files)).flat());
    });
    return () => listening.abort();
  }, [targets]);
  if (over === undefined) return null;
  return (
    <div class="dropping">
      {targets.map(({ name, about }, index) => (
        <div key={name} data-target={index} class={index === over ? "over" : undefined}>
          <h2>{name}</h2>
          <p class="soft">{about}</p>
        </div>
      ))}
    </div>
  );
}

/** Each is named by its path, which a filing's parts refer to each other by. */
async function filesIn(entry: FileSystemEntry): Promise<File[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return [new File([file], entry.fullPath.slice(1))];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const files: File[] = [];
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return files;
    for (const each of batch) files.push(...(await filesIn(each)));
  }
}
