import { dutch } from "./dutch.js";
import { english } from "./english.js";
import { french } from "./french.js";
import { german } from "./german.js";
import { italian } from "./italian.js";
import type { Language } from "./language.js";
import { portuguese } from "./portuguese.js";
import { spanish } from "./spanish.js";
import { swedish } from "./swedish.js";

/** Something that a label, a heading or a line of text may say. `english.ts` names and describes each. */
export type Cue = keyof typeof english.cues;

export const LANGUAGES: readonly Language<Cue>[] = [
  english,
  german,
  french,
  spanish,
  italian,
  dutch,
  portuguese,
  swedish,
];
