import { type Context, createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Figure, Item, Table } from "../evidence/workpaper.js";
import type { Changes } from "../review/changes.js";
import type { Decision, Review } from "../review/file.js";
import type { Reviewed } from "../review/reviewed.js";

export type Tab = "findings" | "changes" | "tables" | "unchecked" | "notes";

/** What the parts of the view share about the document that is shown. */
export interface Session {
  reviewed: Reviewed;
  changes: Changes | undefined;
  /** What is selected. */
  figure: Figure | undefined;
  item: Item | undefined;
  /** Selects something and brings it into view. The browser's Back undoes it. */
  jump(to: { figure: Figure } | { item: Item } | { table: Table }): void;
  /** Selects a figure that is in view, or none. */
  select(figure: Figure | undefined): void;
  closeItem(): void;
  decide(review: Review): void;
  reviewer: string;
  setReviewer(name: string): void;
}

export const SessionContext: Context<Session | undefined> = createContext<Session | undefined>(undefined);

export function useSession(): Session {
  return useContext(SessionContext) as Session;
}

/** A decision, signed and dated. Swedish writes dates as ISO 8601 does, and in the local time zone. */
export function signed(comment: string, reviewer: string): Decision {
  return { comment, by: reviewer.trim() || undefined, on: new Date().toLocaleDateString("sv") };
}

/** The one after the current one, or before it, going round at the ends. */
export function stepFrom<Each>(list: readonly Each[], current: Each | undefined, by: 1 | -1): Each | undefined {
  const at = list.indexOf(current as Each);
  return list.at(at < 0 ? Math.min(by, 0) : (at + by) % list.length);
}
