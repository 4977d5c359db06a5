import { groupBy } from "@fvb/taxonomy";
import { nameWords } from "../routing/names.js";
import type { Block } from "./blocks.js";

const WORD = String.raw`(?:\p{Lu}[\p{L}\d&'’.-]*|&|of|\(\p{Lu}\p{L}+\))`;
const ENDINGS =
  "Inc|Incorporated|Corp|Corporation|Ltd|Limited|plc|Plc|LLC|N\\.V|B\\.V|S\\.A|S\\.p\\.A|S\\.r\\.l|AG|SE|AB|ASA|GmbH|Association|Foundation|Society|University|College|Fund|Trust";
const OPENINGS =
  "(?:City|County|Town|State) of(?: (?:New|San|Los|North|South))?|Stichting|Stiftung|Fondation|Fundación|Brf(?: The)?";
const LEGAL_NAME = new RegExp(
  String.raw`(?<![\p{L}\d])(?=\p{Lu})(?:(?:${WORD},? ){1,6}(?:${ENDINGS}|${ENDINGS.toUpperCase()})|(?:${OPENINGS}|${OPENINGS.toUpperCase()}) \p{Lu}\p{L}+)(?![\p{L}\d])`,
  "gu",
);
/** Initials that own something, as in "AMC's year". */
const INITIALS = /\b\p{Lu}{3,6}(?=['’]s\b)/gu;
/** How an auditor's report opens. */
const ADDRESSED =
  /^(?:independent auditor\W+s?\W* report )?to the (?:members|shareholders|stockholders|board of \w+) of .{1,80}/i;
/** A name this early in a report is on its cover. */
const OPENING_LENGTH = 2000;
/** A name on the first pages, or in that address, counts this many times over. */
const COVER_WEIGHT = 5;
/** One that is not there must be on this share of the pages. Auditors, banks and donors are on fewer. */
const LEAST_SHARE = 0.1;
const LEAST_PAGES = 3;

/** Whose document it is, where no caption says so. Its cover may show the name only as a logo. */
export function commonestName(cover: string, blocks: readonly Block[]): string | undefined {
  const keyOf = (text: string): string =>
    nameWords(text)
      .map(({ key }) => key)
      .join("");
  const opening = keyOf(
    [cover.slice(0, OPENING_LENGTH), ...blocks.flatMap(({ text }) => ADDRESSED.exec(text) ?? [])].join(),
  );
  const least = Math.max(LEAST_PAGES, LEAST_SHARE * (blocks.at(-1)?.page ?? 0));
  const commonest = (pattern: RegExp): string | undefined => {
    const found = blocks.flatMap(({ text, page }, at) =>
      (text.match(pattern) ?? []).map((name) => ({ name: name.replace(/^(?:The|THE) /, ""), place: page ?? at })),
    );
    const scored = [...groupBy(found, ({ name }) => keyOf(name))].map(([key, same]) => {
      const pages = new Set(same.map(({ place }) => place)).size;
      // "General Fund" is a part of something, whereas only an entity has a legal form.
      const isLikely = pages >= least && !/(?:fund|trust)$/.test(key);
      const { name } = same.find(({ name }) => /\p{Ll}/u.test(name)) ?? same[0];
      return { name, score: pages * (opening.includes(key) ? COVER_WEIGHT : Number(isLikely)) };
    });
    return scored.filter(({ score }) => score > 0).sort((first, second) => second.score - first.score)[0]?.name;
  };
  return commonest(LEGAL_NAME) ?? commonest(INITIALS);
}

const QUOTED = /[“"]([^“”"]{1,40}?)[,.]?[”"]/g;
const QUOTED_LIST = new RegExp(`${QUOTED.source}(?:[ ,]*(?:(?:or|and) )?(?:the )?${QUOTED.source}){1,8}`, "g");
const BARE_NAME = /\((\p{Lu}[\p{L}& .-]{1,40}) or the Company\)/u;
const SELF = /^(?:the )?(?:we|us|ours?|company|corporation|group|firm|registrant|parent|bank)$/i;

/** The names that a report gives its company where it defines "we": Alder Marine Corp ("AMC" or the "Company"). */
export function ownNames(blocks: readonly { text: string }[]): string[] {
  for (const { text } of blocks) {
    const lists = (text.match(QUOTED_LIST) ?? []).map((list) =>
      Array.from(list.matchAll(QUOTED), ([, name = ""]) => name),
    );
    const names = lists.find((list) => list.some((name) => SELF.test(name))) ?? BARE_NAME.exec(text)?.slice(1);
    if (names) return names.filter((name) => !SELF.test(name));
  }
  return [];
}
