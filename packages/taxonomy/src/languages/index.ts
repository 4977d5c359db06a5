import { english } from "./english.js";
import type { Language } from "./language.js";

/** Something that a label, a heading or a line of text may say. `english.ts` names and describes each. */
export type Cue = keyof typeof english.cues;

export const LANGUAGES: readonly Language<Cue>[] = [english];
