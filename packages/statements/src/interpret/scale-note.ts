import { around, remembered, says, scalesStated } from "@fvb/taxonomy";
/** The powers of ten that a note such as "(In millions, except shares in thousands)" gives. */
export interface Scales {
  money: number;
  shares: number;
}

/** Whether a line is only a scale note, perhaps with a date or "unaudited". */
export function isScaleNote(text: string): boolean {
  return text.length < 160 && says(text, "scaleNote") && scalesOf(text) !== undefined;
}

export function scalesOf(text: string): Scales | undefined {
  return readScales(text) || undefined;
}

const readScales = remembered((text): Scales | false => {
  let money: number | undefined;
  let shares: number | undefined;
  for (const { power, before, after } of scalesStated(text)) {
    const subject = before.slice(-80);
    const ofShares = says(subject, "sharesBefore") || says(after, "sharesAfter");
    if (ofShares) shares ??= power;
    if (!ofShares || says(subject, "moneyToo")) money ??= power;
  }
  if (money === undefined) return shares !== undefined && { money: 0, shares };
  const { words = "", after = "" } = around(text, "exception") ?? {};
  return { money, shares: shares ?? (says(words + after, "shares") ? 0 : money) };
});
