import { createRandom, quantile, type Random } from "@fvb/stats";
import { FvbError, groupBy } from "@fvb/taxonomy";
import type { Track } from "@fvb/taxonomy/records";
import { digest } from "../../model/cache.js";
import type { Evidence } from "../evidence.js";
import {
  COMPARISON_FOCUSES,
  EMPHASES,
  FORM_FOCUSES,
  type Focus,
  GENERAL_FOCUS,
  PERSPECTIVES,
  PROXY,
  TRACKING_FOCUSES,
} from "./guidance.js";

/** What planning keeps of a chunk: everything but its text. */
export type ChunkEntry = NonNullable<Evidence["metadata"]> & { id: string; length: number; digest: string };

/** One attempt at a question: the chunks to write it from, and the angle to take. */
export interface Brief {
  track: Track;
  focus: Focus;
  chunkIds: string[];
  /** Whether the writer sees only a part of some item, and so cannot know what the item leaves out. */
  partial: boolean;
  perspective: string;
  emphasis: string;
  /** Where to start reading a chunk that is too long to read whole, as a share of its length. */
  offset: number;
}

/** Material that can bear questions. Each use draws its own chunks and focus from it. */
export type QuestionTopic = (random: Random) => { focus: Focus; picks: ChunkPick[] };

interface ChunkPick {
  id: string;
  /** Whether its item goes on in other chunks. */
  isPart: boolean;
}

/** Groups of companies to compare, by ticker or name, or `all` for every company with every other. */
export type Peers = readonly (readonly string[])[] | "all";

/** Shorter chunks are headings and "None.", unless the corpus is cut that finely. */
const LEAST_CHARACTERS = 500;
/** An item this short that incorporates another filing, as Item 10 mostly does, says nothing itself. */
const LONGEST_POINTER = 1500;
/** The years of one question share a window, so more would cut each too short. */
const MOST_YEARS = 4;

export const WHY_NO_TOPICS: Readonly<Record<Track, string>> = {
  DR: "the corpus has no text",
  EC: "no two peers have the same 10-K item for one fiscal year; where filings carry no SIC code, name the peers (--peers)",
  LT: "no company has Item 1, 1A or 3 of a 10-K, or a proxy statement, for two fiscal years",
};

export async function listEntries(chunks: AsyncIterable<Evidence> | Iterable<Evidence>): Promise<ChunkEntry[]> {
  const entries: ChunkEntry[] = [];
  for await (const { id, text, metadata } of chunks) {
    const isPointer = text.length < LONGEST_POINTER && /incorporated (?:herein )?by reference/i.test(text);
    if (!isPointer) entries.push({ ...metadata, id, length: text.length, digest: digest("", text) });
  }
  return entries.sort((a, b) => (a.id < b.id ? -1 : 1));
}

/** Entries whose key is unknown are in no group. */
function groupsOf(
  entries: readonly ChunkEntry[],
  keyOf: (entry: ChunkEntry) => string | number | undefined,
): ChunkEntry[][] {
  return [...groupBy(entries, keyOf)].flatMap(([key, group]) => (key === undefined ? [] : [group]));
}

function companyOf({ ticker, company }: ChunkEntry): string | undefined {
  return (ticker ?? company)?.toLowerCase();
}

function formOf({ form }: ChunkEntry): string {
  return form?.startsWith("DEF") ? PROXY : (form ?? "").replace(/(?:405)?(?:\/A)?$/, "");
}

/** The longest chunk for each of the items, or nothing if one is missing. */
function chunksFor(entries: readonly ChunkEntry[], items: readonly string[]): ChunkPick[] | undefined {
  const picks = items.flatMap((item) => {
    const [longest, ...others] = entries
      .filter((entry) => (item === PROXY ? formOf(entry) === PROXY : formOf(entry) === "10-K" && entry.item === item))
      .toSorted((a, b) => b.length - a.length);
    return longest ? { id: longest.id, isPart: others.length > 0 } : [];
  });
  return picks.length === items.length ? picks : undefined;
}

function detailTopics(entries: readonly ChunkEntry[]): QuestionTopic[] {
  return entries.map((entry) => (random) => ({
    focus: random.pick(FORM_FOCUSES[formOf(entry)] ?? [GENERAL_FOCUS]),
    picks: [{ id: entry.id, isPart: false }],
  }));
}

/** A ticker, or else the first words of a company's name. */
function entriesOfPeer(entries: readonly ChunkEntry[], peer: string): ChunkEntry[] {
  const words = (name: string = ""): string =>
    `${name
      .toLowerCase()
      .replace(/[^\p{L}\d]+/gu, " ")
      .trim()} `;
  const byTicker = entries.filter(({ ticker }) => words(ticker) === words(peer));
  const found =
    byTicker.length > 0 ? byTicker : entries.filter(({ company }) => words(company).startsWith(words(peer)));
  if (found.length > 0) return found;
  const known = [...new Set(entries.flatMap(({ ticker, company }) => ticker ?? company ?? []))];
  throw new FvbError("usage", `No filing is by the peer "${peer}". The companies are ${known.slice(0, 50).join(", ")}`);
}

function peerGroups(entries: readonly ChunkEntry[], peers: Peers | undefined): (readonly ChunkEntry[])[] {
  if (peers === "all") return [entries];
  if (peers?.length) return peers.map((group) => group.flatMap((peer) => entriesOfPeer(entries, peer)));
  return groupsOf(entries, ({ sic }) => sic);
}

function comparisonTopics(entries: readonly ChunkEntry[], peers: Peers | undefined): QuestionTopic[] {
  const years = peerGroups(entries, peers).flatMap((group) => groupsOf(group, ({ year }) => year));
  return years.flatMap((ofYear) => {
    const companies = groupsOf(ofYear, companyOf);
    return COMPARISON_FOCUSES.flatMap((focus): QuestionTopic[] => {
      const able = companies
        .map((ofCompany) => chunksFor(ofCompany, focus.items))
        .filter((picks) => picks !== undefined);
      const count = (random: Random): number => (focus.items.length > 1 ? 2 : 2 + random.int(2));
      return able.length < 2 ? [] : [(random) => ({ focus, picks: random.sample(able, count(random)).flat() })];
    });
  });
}

function trackingTopics(entries: readonly ChunkEntry[]): QuestionTopic[] {
  return groupsOf(entries, companyOf).flatMap((ofCompany) => {
    const years = groupsOf(ofCompany, ({ year }) => year).sort(([a], [b]) => (a?.year ?? 0) - (b?.year ?? 0));
    return TRACKING_FOCUSES.flatMap((focus): QuestionTopic[] => {
      const picks = years.flatMap((ofYear) => chunksFor(ofYear, focus.items) ?? []);
      return picks.length < 2 ? [] : [(random) => ({ focus, picks: consecutive(picks, random) })];
    });
  });
}

function consecutive(picks: readonly ChunkPick[], random: Random): ChunkPick[] {
  const length = 2 + random.int(Math.min(picks.length, MOST_YEARS) - 1);
  const start = random.int(picks.length - length + 1);
  return picks.slice(start, start + length);
}

/** A track's topics, in an order that the seed fixes. */
export function topicsOf(track: Track, entries: readonly ChunkEntry[], seed: number, peers?: Peers): QuestionTopic[] {
  const median = quantile(
    entries.map(({ length }) => length),
    0.5,
  );
  const usable = entries.filter(({ length }) => length > Math.min(LEAST_CHARACTERS, median / 2));
  const build = { DR: detailTopics, EC: comparisonTopics, LT: trackingTopics }[track];
  return createRandom(`${seed} ${track}`).shuffle(build(usable, peers));
}

/** The same seed and attempt give the same brief, which is what lets a stopped run go on. */
export function briefFor(track: Track, topics: readonly QuestionTopic[], seed: number, attempt: number): Brief {
  const random = createRandom(`${seed} ${track} ${attempt}`);
  const topic = topics[attempt % topics.length] as QuestionTopic;
  const angle = { perspective: random.pick(PERSPECTIVES), emphasis: random.pick(EMPHASES) };
  const { focus, picks } = topic(random);
  const chunks = { chunkIds: picks.map(({ id }) => id), partial: picks.some(({ isPart }) => isPart) };
  // Chunks that are to be compared are read from the start, where they are most alike.
  return { track, focus, ...chunks, ...angle, offset: track === "DR" ? random.next() : 0 };
}
