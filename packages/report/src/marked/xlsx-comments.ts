import type { Element } from "@xmldom/xmldom";
import { AUTHOR } from "./annotations.js";
import type { Parts } from "./parts.js";
import { add, attribute, child, children, insertBefore, made, textElement } from "./xml.js";

export interface CellComment {
  ref: string;
  /** From 1. */
  row: number;
  column: number;
  text: string;
}

const AFTER_DRAWING = /^(?:legacyDrawingHF|drawingHF|picture|oleObjects|controls|webPublishItems|tableParts|extLst)$/;
const VML =
  'xmlns:v="urn:schemas-microsoft-com:vml" xmlns:o="urn:schemas-microsoft-com:office:office" xmlns:x="urn:schemas-microsoft-com:office:excel"';
const BOX_TYPE = `<v:shapetype ${VML} id="_x0000_t202" coordsize="21600,21600" o:spt="202" path="m,l,21600r21600,l21600,xe"><v:stroke joinstyle="miter"/><v:path gradientshapeok="t" o:connecttype="rect"/></v:shapetype>`;
/** Excel does not fit a comment's box to its text, so its lines are estimated. */
const CHARACTERS_ACROSS = 56;

/** Adds comments to a sheet. One that a cell has already keeps its text, and gets ours after it. */
export function addComments(parts: Parts, path: string, comments: readonly CellComment[]): void {
  if (comments.length === 0) return;
  const empty = `<comments xmlns="${parts.root(path).namespaceURI}"><authors/><commentList/></comments>`;
  const link = parts.linked(path, "comments") ?? parts.add(path, "comments", "spreadsheetml.comments+xml", empty);
  const root = parts.root(link.path);
  const [authors, list] = [child(root, "authors"), child(root, "commentList")] as [Element, Element];
  const authorId = children(authors).length;
  add(authors, "author").textContent = AUTHOR;
  const existing = new Map(children(list).map((each) => [each.getAttribute("ref"), child(each, "text")]));
  for (const { ref, text } of comments) {
    const own = existing.get(ref);
    const body = own ?? add(add(list, "comment", { ref, authorId }), "text");
    // A comment is either plain text or runs.
    const plain = child(body, "t");
    if (plain) body.insertBefore(made(body, "r", {}, plain), body.firstChild);
    add(body, "r", {}, textElement(body, own ? `\n\n${AUTHOR}: ${text}` : text));
  }
  addBoxes(
    parts,
    path,
    comments.filter(({ ref }) => !existing.get(ref)),
  );
}

/** Excel shows a comment only if the sheet's VML drawing has a box for it. It writes VML that is not always XML. */
function addBoxes(parts: Parts, path: string, comments: readonly CellComment[]): void {
  const sheet = parts.root(path);
  const drawing = child(sheet, "legacyDrawing");
  let link = drawing && parts.links(path).find(({ id }) => id === attribute(drawing, "id"));
  if (!link) {
    const layout = '<o:shapelayout v:ext="edit"><o:idmap v:ext="edit" data="1"/></o:shapelayout>';
    link = parts.add(path, "vmlDrawing", "vmlDrawing", `<xml ${VML}>${layout}</xml>`);
    const element = drawing ?? insertBefore(sheet, made(sheet, "legacyDrawing"), AFTER_DRAWING);
    element.setAttributeNS(parts.linkNamespace, "r:id", link.id);
  }
  const vml = parts.text(link.path) ?? "";
  const last = [...vml.matchAll(/_x0000_s(\d+)/g)].reduce((most, [, id]) => Math.max(most, Number(id)), 1024);
  const boxes = comments.map((comment, index) => boxOf(comment, last + index + 1)).join("");
  parts.write(
    link.path,
    vml.replace(/<\/xml>\s*$/, `${vml.includes('id="_x0000_t202"') ? "" : BOX_TYPE}${boxes}</xml>`),
  );
}

function boxOf({ row, column, text }: CellComment, id: number): string {
  const lines = text.split("\n").reduce((sum, line) => sum + Math.ceil(line.length / CHARACTERS_ACROSS), 1);
  const style = `position:absolute;margin-left:60pt;margin-top:2pt;width:300pt;height:${lines * 14}pt;z-index:1;visibility:hidden`;
  const anchor = `<x:MoveWithCells/><x:SizeWithCells/><x:AutoFill>False</x:AutoFill><x:Row>${row - 1}</x:Row><x:Column>${column - 1}</x:Column>`;
  return `<v:shape ${VML} id="_x0000_s${id}" type="#_x0000_t202" style="${style}" fillcolor="#ffffe1" o:insetmode="auto"><v:fill color2="#ffffe1"/><v:path o:connecttype="none"/><v:textbox/><x:ClientData ObjectType="Note">${anchor}</x:ClientData></v:shape>`;
}
