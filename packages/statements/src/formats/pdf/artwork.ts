import type { Pdfium } from "./pdfium.js";

/** Left, bottom, right and top, in the page's own points. */
export type Box = readonly [number, number, number, number];
type Matrix = readonly [number, number, number, number, number, number];

/** Something painted, which text may stand on or lie under. */
interface Paint {
  box: Box;
  order: number;
  /** Of a rectangle that nothing shows through. Any other shape, and a picture, has none. */
  colour?: number;
}

/** How a piece of text is drawn. */
interface Setting {
  /** Only what is inside shows. */
  clip: Box;
  order: number;
}

/** All that a page draws but the letters themselves. */
export interface Artwork {
  /** By PDFium's handle of each text object. */
  settings: Map<number, Setting>;
  paints: Paint[];
  /** Thin strokes and bars, level or upright. */
  lines: Box[];
}

/** PDFium's numbers for the kinds of object. */
const [TEXT, PATH, FORM] = [1, 2, 5];
const WHITE = 0xffffff;
/** In points, with the width of the stroke, which PDFium counts twice. */
const THICKEST_LINE = 3.5;
/** A rectangle is drawn in this many steps at most. */
const RECTANGLE = 5;
/** Drawings and maps have far more. What is painted past this many is no table's shading. */
const MAX_PAINTS = 3000;

export function artworkOf(pdfium: Pdfium, page: number): Artwork {
  const { call, out } = pdfium;
  const artwork: Artwork = { settings: new Map(), paints: [], lines: [] };
  let order = 0;
  const visit = (object: number, matrix: Matrix, outer: Box, opaque: boolean): void => {
    const type = call.FPDFPageObj_GetType(object);
    const clip = clipOf(pdfium, object, matrix, outer);
    order++;
    if (type === TEXT) artwork.settings.set(object, { clip, order });
    else if (type === FORM) {
      call.FPDFPageObj_GetMatrix(object, out);
      const inner = product(pdfium, matrix);
      const solid = opaque && !call.FPDFPageObj_HasTransparency(object);
      const count = call.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++) visit(call.FPDFFormObj_GetObject(object, index), inner, clip, solid);
    } else {
      call.FPDFPageObj_GetBounds(object, out, out + 4, out + 8, out + 12);
      const box = intersection(moved(boxAt(pdfium), matrix), clip);
      const thickness = Math.min(box[2] - box[0], box[3] - box[1]);
      if (thickness < 0) return;
      if (thickness <= THICKEST_LINE) {
        if (type !== PATH || inkOf(pdfium, object) !== WHITE) artwork.lines.push(box);
      } else if (artwork.paints.length < MAX_PAINTS && (type !== PATH || isFilled(pdfium, object))) {
        const plain = opaque && type === PATH && isSolidRectangle(pdfium, object);
        artwork.paints.push({ box, order, colour: plain ? fillOf(pdfium, object) : undefined });
      }
    }
  };
  call.FPDF_GetPageBoundingBox(page, out);
  const whole = moved(boxAt(pdfium), [1, 0, 0, 1, 0, 0]);
  const count = call.FPDFPage_CountObjects(page);
  for (let index = 0; index < count; index++)
    visit(call.FPDFPage_GetObject(page, index), [1, 0, 0, 1, 0, 0], whole, true);
  return artwork;
}

/** Whether text at a point is painted over, or has the colour of what it stands on. */
export function isConcealed({ paints }: Artwork, x: number, y: number, order: number, colour?: number): boolean {
  let ground: number | undefined = WHITE;
  for (const { box, order: painted, colour: paint } of paints) {
    if (x < box[0] || x > box[2] || y < box[1] || y > box[3]) continue;
    if (painted < order) ground = paint;
    else if (paint !== undefined) return true;
  }
  return ground !== undefined && ground === colour;
}

/** As 0xRRGGBB. A pattern has none. */
export function fillOf(pdfium: Pdfium, object: number): number | undefined {
  const { call, out } = pdfium;
  return call.FPDFPageObj_GetFillColor(object, out, out + 4, out + 8, out + 12) ? colourAt(pdfium) : undefined;
}

function inkOf(pdfium: Pdfium, path: number): number | undefined {
  const { call, out } = pdfium;
  if (isFilled(pdfium, path)) return fillOf(pdfium, path);
  return call.FPDFPageObj_GetStrokeColor(path, out, out + 4, out + 8, out + 12) ? colourAt(pdfium) : undefined;
}

function colourAt({ integer }: Pdfium): number {
  return (integer(0) << 16) | (integer(1) << 8) | integer(2);
}

function isFilled({ call, out, integer }: Pdfium, path: number): boolean {
  call.FPDFPath_GetDrawMode(path, out, out + 4);
  return integer(0) !== 0;
}

function isSolidRectangle({ call, out, float }: Pdfium, path: number): boolean {
  const count = call.FPDFPath_CountSegments(path);
  if (count < RECTANGLE - 1 || count > RECTANGLE || call.FPDFPageObj_HasTransparency(path)) return false;
  const corners = new Set<string>();
  for (let index = 0; index < count; index++) {
    call.FPDFPathSegment_GetPoint(call.FPDFPath_GetPathSegment(path, index), out, out + 4);
    corners.add(`x${float(0).toFixed(1)}`).add(`y${float(1).toFixed(1)}`);
  }
  return corners.size === 4;
}

/** The bounds of an object's clipping paths. One of many steps is a picture's outline, and is passed over. */
function clipOf({ call, out, float }: Pdfium, object: number, matrix: Matrix, outer: Box): Box {
  const clipping = call.FPDFPageObj_GetClipPath(object);
  let clip = outer;
  for (let path = call.FPDFClipPath_CountPaths(clipping) - 1; path >= 0; path--) {
    const count = call.FPDFClipPath_CountPathSegments(clipping, path);
    if (count < RECTANGLE - 1 || count > RECTANGLE + 1) continue;
    let [left, bottom, right, top] = [Infinity, Infinity, -Infinity, -Infinity];
    for (let index = 0; index < count; index++) {
      call.FPDFPathSegment_GetPoint(call.FPDFClipPath_GetPathSegment(clipping, path, index), out, out + 4);
      left = Math.min(left, float(0));
      right = Math.max(right, float(0));
      bottom = Math.min(bottom, float(1));
      top = Math.max(top, float(1));
    }
    clip = intersection(clip, moved([left, bottom, right, top], matrix));
  }
  return clip;
}

function boxAt({ float }: Pdfium): Box {
  return [float(0), float(1), float(2), float(3)];
}

function intersection(a: Box, b: Box): Box {
  return [Math.max(a[0], b[0]), Math.max(a[1], b[1]), Math.min(a[2], b[2]), Math.min(a[3], b[3])];
}

function moved([x0, y0, x1, y1]: Box, [a, b, c, d, e, f]: Matrix): Box {
  return [
    Math.min(a * x0, a * x1) + Math.min(c * y0, c * y1) + e,
    Math.min(b * x0, b * x1) + Math.min(d * y0, d * y1) + f,
    Math.max(a * x0, a * x1) + Math.max(c * y0, c * y1) + e,
    Math.max(b * x0, b * x1) + Math.max(d * y0, d * y1) + f,
  ];
}

/** The matrix at `out`, and then the given one. */
function product({ float }: Pdfium, [a, b, c, d, e, f]: Matrix): Matrix {
  const x = (index: number): number => float(index) * a + float(index + 1) * c;
  const y = (index: number): number => float(index) * b + float(index + 1) * d;
  return [x(0), y(0), x(2), y(2), x(4) + e, y(4) + f];
}
