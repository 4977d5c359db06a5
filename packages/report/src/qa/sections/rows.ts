import type { Estimate } from "@fvb/stats";
import { TRACKS, type Track } from "@fvb/taxonomy/records";
import type { ColumnFormat, TableColumn } from "../../blocks/block.js";
import { PALETTE } from "../../blocks/chart-specs.js";
import type { TrackScore } from "../score.js";
import type { QaSubject } from "../study.js";

/** Blue, orange, vermilion and grey: the palette's green would make a wrong answer look right. */
export const GOOD_TO_BAD: readonly string[] = [PALETTE[0], PALETTE[1], PALETTE[3], PALETTE[6]];

/** One run or group on one track. */
export interface TrackRow extends TrackScore {
  name: string;
  track: Track;
}

/** Track by track, so that the runs on one track stand together. */
export function rowsOf(subjects: readonly QaSubject[]): TrackRow[] {
  return TRACKS.flatMap((track) =>
    subjects.flatMap(({ name, tracks }) => (tracks[track] ? [{ ...tracks[track], name, track }] : [])),
  );
}

export function rowName({ track, name }: TrackRow): string {
  return `${track} · ${name}`;
}

export function accuracyOf({ accuracy, interval }: TrackScore): Estimate {
  return { value: accuracy, ...interval };
}

export function columns(format: ColumnFormat, ...labels: string[]): TableColumn[] {
  return labels.map((label) => ({ label, format }));
}

export function capitalised(word: string): string {
  return word.charAt(0).toUpperCase() + word.slice(1);
}
