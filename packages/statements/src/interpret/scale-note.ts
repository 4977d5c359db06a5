/** The powers of ten that a note such as "(In millions, except shares in thousands)" gives. */
export interface Scales {
  money: number;
  shares: number;
}

const WORD = "thousands?|millions?|billions?|lakhs?|crores?";
const NOTE = new RegExp(
  `(?:\\bin|[(\\p{Sc}]|\\b(?:USD|EUR|GBP|CHF|RMB|JPY)|^) ?(?:[A-Z]{0,3} ?\\p{Sc}? ?)(${WORD})\\b|(?:\\p{Sc}|\\bin |\\(|USD ?|EUR ?)['’]?(000(?:['’]?s)?(?!,?\\d)|mm?\\b(?<!\\(m)|bn\\b|mn\\b)|(?<!\\d ?)\\b(${WORD}) of (?:\\S+ )?(?:dollars|euros?)`,
  "giu",
);
const POWERS: readonly (readonly [RegExp, number])[] = [
  [/^(?:thousand|000)/i, 3],
  [/^lakh/i, 5],
  [/^m/i, 6],
  [/^crore/i, 7],
  [/^b/i, 9],
];

/** Whether a line is only a scale note, perhaps with a date or "unaudited". */
export function isScaleNote(text: string): boolean {
  return (
    text.length < 160 &&
    /^(?:\(|in\b|(?:all |dollar |tabular )?(?:amounts|dollars|figures|numbers|values)\b|expressed|millions|thousands|\p{Sc}|US[D$]|unaudited)/iu.test(
      text,
    ) &&
    scalesOf(text) !== undefined
  );
}

export function scalesOf(text: string): Scales | undefined {
  if (!/illion|housand|000|lakh|crore|\bm[mn]?\b|\bbn\b/i.test(text)) return undefined;
  let money: number | undefined;
  let shares: number | undefined;
  let from = 0;
  for (const match of text.matchAll(NOTE)) {
    const word = match[1] ?? match[2] ?? match[3] ?? "";
    const power = POWERS.find(([pattern]) => pattern.test(word))?.[1];
    const subject = text
      .slice(Math.max(from, match.index - 80), match.index + 1)
      .replace(/per[ -](?:common )?share/gi, "");
    from = match.index + match[0].length;
    const ofShares =
      /\bshares?\b(?!-|holder)[^.(]*\(?$/i.test(subject) || /^ of shares/i.test(text.slice(from, from + 10));
    if (ofShares) shares ??= power;
    if (
      !ofShares ||
      /(?:dollars|\p{Sc}|amounts),? and\b|\band (?:dollar|\p{Sc})/iu.test(subject.replace(/.*except/i, ""))
    )
      money ??= power;
  }
  if (money === undefined) return shares === undefined ? undefined : { money: 0, shares };
  const exceptions = /\bexcept\b.*/i.exec(text)?.[0].replace(/per[ -](?:common |ordinary )?share/gi, "") ?? "";
  return { money, shares: shares ?? (/\b(?:shares?|units?)\b/i.test(exceptions) ? 0 : money) };
}
