import { describe, expect, it } from "vitest";
import { readStatements } from "../src/index.js";
import { linesOf, periodsOf, printed, readOne, SHEET, SHEET_PERIODS } from "./support.js";

const ROWS = [
  ["Balance sheet"],
  ["", "31 December 2023", "31 December 2022"],
  ...SHEET.map(([label, ...values]) => [label, ...values.map((value) => printed(value))]),
];
const RIGHT_EDGES = [300, 400];
const html = (body, css = "") => `<html><head><style>${css}</style></head><body>${body}</body></html>`;
const each = (items, write) => items.map(write).join("\n");

/** In a face of 10 points that is wider than most. */
const widthOf = (text) => [...text].reduce((sum, letter) => sum + (" ,il()".includes(letter) ? 3 : 5.7), 0);
const startOf = (text, column) => (column === 0 ? 20 : RIGHT_EDGES[column - 1] - widthOf(text));
const boxes = (write) =>
  `<div style="position:relative;font-size:10pt">${each(ROWS, (cells, row) =>
    each(cells, (text, column) => write(text, startOf(text, column), 40 + 14 * row, column)),
  )}</div>`;
const at = (text, left, top, more = "") =>
  `<div style="position:absolute;left:${left}pt;top:${top}pt;${more}">${text}</div>`;

/** A box for each line, in type four times too large that is scaled down. `gap` makes the room after a text. */
const lines = (gap) =>
  html(
    `<div class="page">${each(ROWS, (cells, row) => {
      const ends = cells.map((text, column) => startOf(text, column) + widthOf(text));
      const texts = cells.map((text, column) =>
        column + 1 < cells.length ? gap(text, 4 * (startOf(cells[column + 1], column + 1) - ends[column])) : text,
      );
      return `<div class="line" style="bottom:${700 - 14 * row}pt">${texts.join("")}</div>`;
    })}</div>`,
    ".page{position:relative;height:800pt} .line{position:absolute;left:20pt;font-size:40pt;transform:matrix(.25,0,0,.25,0,0)}",
  );
const span = (text, width) => `${text}<span style="width:${width}pt"> </span>`;

const cells = (row, widths = []) =>
  `<tr>${each(row, (text, column) => `<td ${widths[column] ? `width="${widths[column]}%"` : ""} ${column ? 'align="right"' : ""}>${text}</td>`)}</tr>`;
const table = (rows, widths) => `<table>${each(rows, (row) => cells(row, widths))}</table>`;
const withNotes = ([label, ...figures]) => [label, "", ...figures];

const LAYOUTS = {
  "a box for each cell": html(boxes(at)),
  "boxes aligned at the right": html(
    boxes((text, left, top, column) =>
      column ? at(text, RIGHT_EDGES[column - 1] - 90, top, "width:90pt;text-align:right") : at(text, left, top),
    ),
  ),
  "a box for each word": html(
    boxes((text, left, top) =>
      each([...text.matchAll(/\S+ ?/g)], (word) => at(word[0], left + widthOf(text.slice(0, word.index)), top)),
    ),
  ),
  "a page on its side": html(boxes((text, left, top) => at(text, top, 700 - left, "transform:rotate(-90deg)"))),
  "a frame for each row": html(
    each(
      ROWS,
      (row) =>
        `<div style="position:relative;height:14pt;font-size:10pt">${each(row, (text, column) => at(text, startOf(text, column), 0))}</div>`,
    ),
  ),
  "lines with empty spans for gaps": lines(span),
  "lines with wide letters for gaps": lines((text, width) =>
    text ? `${text.slice(0, -1)}<span style="letter-spacing:${width}pt">${text.at(-1)}</span>` : span(text, width),
  ),
  "lines with wide spaces for gaps": lines(
    (text, width) => `${text}<span style="word-spacing:${width - 12}pt"> </span>`,
  ),
  "a table for each row": html(each(ROWS, (row) => table([row]))),
  "a table for each row, with columns of its own": html(
    each(ROWS, (row, index) => table([index > 2 && index % 2 ? withNotes(row) : row])),
  ),
  "a table for the headings and one for each side": html(
    `<h2>Balance sheet</h2>${table(ROWS.slice(1, 2), [60, 20, 20])}${each([ROWS.slice(2, 6), ROWS.slice(6)], (rows) =>
      table(rows.map(withNotes), [50, 10, 20, 20]),
    )}`,
  ),
  "a foot that is written before the body": html(
    `<table title="a/>b"><thead>${each(ROWS.slice(0, 2), (row) => cells(row))}<tfoot>${cells(ROWS.at(-1))}<tbody>${each(ROWS.slice(2, -1), (row) => cells(row))}</table>`,
  ),
  "nested <div>s": html(each(ROWS, (row) => `<div>${each(row, (text) => `<div><p>${text}</p></div>`)}</div>`)),
  "one grid of <div>s": html(`<div>${each(ROWS.flat(), (text) => `<div>${text}</div>`)}</div>`),
  "spans as cells": html(
    each(ROWS, (row) => `<p>${row.map((text) => `<span class="c">${text}</span>`).join("")}</p>`),
    ".c{display:inline-block;width:9em}",
  ),
  "preformatted text": html(
    `<pre>${each(ROWS, ([label, ...figures]) => `<b>${label.padEnd(30).replace("’", "&rsquo;")}</b>${figures.map((text) => text.padStart(20)).join("")}`)}</pre>`,
  ),
};

it.each(Object.entries(LAYOUTS))("reads %s", async (_, source) => {
  const statement = await readOne(source, "report.xhtml");
  expect(statement.kind).toBe("balance-sheet");
  expect(periodsOf(statement)).toEqual(SHEET_PERIODS);
  expect(linesOf(statement)).toEqual(SHEET);
  expect(source.slice(statement.rows[5].cells[1].at.offset)).toMatch(/^9,982/);
});

describe("what is not displayed", () => {
  const hidden = 'style="display: none"';
  const source = html(
    `<p ${hidden}>Old wording</p><div ${hidden}>${table(ROWS.slice(1))}</div><ul><li>New wording</ul>${table(ROWS)
      .replace(/<tr>(?=<td *>Allowance)/, `<tr ${hidden}><td>Draft<td>1<td>2<tr>`)
      .replace("1,204", `<span ${hidden}>000</span>1,204`)}`,
  );

  it("is left out", async () => {
    const { statements, prose } = await readStatements(source);
    expect(statements.map(linesOf)).toEqual([SHEET]);
    expect(prose.map(({ text }) => text)).toEqual(["• New wording", "Balance sheet"]);
  });

  it("is read on request", async () => {
    const { statements } = await readStatements(source, { hidden: true });
    expect(linesOf(statements[1])).toContainEqual(["Draft", 1, 2]);
  });
});
