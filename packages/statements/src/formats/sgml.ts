/** One of the files in EDGAR's SGML wrapper. */
export interface Enclosure {
  type: string;
  name: string;
  /** Where its text starts and ends. */
  start: number;
  end: number;
}

const WRAPPER =
  /^\s*(?:-+BEGIN PRIVACY-ENHANCED|ACCESSION NUMBER:|<(?:SEC-DOCUMENT|SEC-HEADER|IMS-DOCUMENT|SUBMISSION)>|<DOCUMENT>\s*<(?:TYPE|SEQUENCE|TEXT)>)/i;

/** Whether text starts as an EDGAR submission does, or is plain text with EDGAR's marks for columns and pages. */
export function isSubmission(head: string): boolean {
  return WRAPPER.test(head) || (/^[ \t]*<(?:S> +<C|PAGE)>/im.test(head) && !/<(?:t[dr]|html|pre)[\s>]/i.test(head));
}

/** A file that is cut off ends with the text. */
export function enclosuresOf(text: string): Enclosure[] {
  const enclosures: Enclosure[] = [];
  const [opening, closing] = [/<DOCUMENT>([\s\S]{0,1000}?)<TEXT>/gi, /<\/TEXT>\s*(?:<\/?DOCUMENT>|$)/gi];
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const [type = "", name = ""] = [/<TYPE>([^\r\n<]*)/i, /<FILENAME>([^\r\n<]*)/i].map((field) =>
      field.exec(found[1] ?? "")?.[1]?.trim(),
    );
    closing.lastIndex = opening.lastIndex;
    const end = closing.exec(text)?.index ?? text.length;
    enclosures.push({ type: type.toUpperCase(), name, start: opening.lastIndex, end });
    opening.lastIndex = end;
  }
  return enclosures;
}
