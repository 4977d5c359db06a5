import { type Cell, formatFigure, groupBy } from "@fvb/taxonomy";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { denomination, placeOf, shown, tableName, usualDenomination } from "../evidence/figures.js";
import type { Figure, Table } from "../evidence/workpaper.js";
import { counted, details } from "../words.js";
import { Amount, type Appearance, appearances, FigureButton } from "./figure.js";
import { useSession } from "./session.js";

/** In pixels, on paper: an upright page, the least that labels take, a digit, and a column beside its digits. */
const WIDTHS = { page: 690, labels: 180, digit: 6.5, column: 34 } as const;
/** A long table is shown in stretches, so that the browser can pass over those out of view. */
const MOST_ROWS = 200;

/** The document's tables as they were read. */
export function Tables({ printed }: { printed?: boolean }): JSX.Element {
  const session = useSession();
  const appearanceOf = appearances(session);
  const Card = printed ? PrintedCard : ScreenCard;
  const { tables } = session.reviewed.paper;
  const cards = useMemo(() => (printed ? tables : tables.flatMap(stretchesOf)), [tables]);
  return (
    <div class="tables">
      {cards.map((table, index) => (
        <Card
          key={index}
          table={table}
          looks={table.figures.map(appearanceOf)}
          continued={table.index === cards[index - 1]?.index}
        />
      ))}
    </div>
  );
}

/** A browser lays a table out whole, and again at each change, so one of thousands of rows is shown as several. */
function stretchesOf(table: Table): Table[] {
  return [...groupBy(table.figures, ({ ref }) => Math.floor(ref.row / MOST_ROWS))].map(([stretch, figures]) => {
    const rows = table.statement.rows.slice(stretch * MOST_ROWS, (stretch + 1) * MOST_ROWS);
    return { ...table, statement: { ...table.statement, rows }, figures };
  });
}

interface CardProps {
  table: Table;
  looks: Appearance[];
  continued: boolean;
}

function ScreenCard({ table, looks, continued }: CardProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    const frame = card.current as HTMLElement;
    const measure = (): boolean => frame.classList.toggle("wide", frame.scrollWidth > frame.clientWidth);
    const observer = new ResizeObserver(() => requestAnimationFrame(measure));
    for (const each of [frame, ...frame.children]) observer.observe(each);
    return () => observer.disconnect();
  }, []);
  const { columns, rows } = table.statement;
  return useMemo(
    () => (
      <section ref={card} class="card" style={{ "--rows": rows.length }} aria-label={tableName(table)}>
        <Grid table={table} looks={looks} columns={[...columns.keys()]} continued={continued} />
      </section>
    ),
    [table, looks.map(({ classes, note }) => classes + note).join()],
  );
}

/** A wide table is cut into parts, each with the labels, so that its type need not shrink. */
function PrintedCard({ table, looks }: CardProps): JSX.Element {
  return (
    <section class="card">
      {columnsThatFit(table).map((columns, part) => (
        <Grid key={columns[0]} table={table} looks={looks} columns={columns} continued={part > 0} />
      ))}
    </section>
  );
}

function columnsThatFit({ statement: { columns, rows } }: Table): number[][] {
  const parts: number[][] = [[]];
  let used: number = WIDTHS.labels;
  columns.forEach(({ label }, column) => {
    const longestWord = Math.max(5, ...label.split(" ").map((word) => word.length - 2));
    const digits = rows.reduce(
      (most, { cells }) => Math.max(most, cells[column] ? shown(cells[column]).length : 0),
      longestWord,
    );
    const needed = WIDTHS.column + digits * WIDTHS.digit;
    if (used + needed > WIDTHS.page && column > 0) {
      parts.push([]);
      used = WIDTHS.labels;
    }
    parts.at(-1)?.push(column);
    used += needed;
  });
  return parts;
}

interface GridProps extends CardProps {
  columns: number[];
}

function Grid({ table, looks, columns, continued }: GridProps): JSX.Element {
  const { statement, figures } = table;
  const usual = usualDenomination(table);
  const indexes = new Map<Cell, number>(figures.map(({ cell }, index) => [cell, index]));
  const totals = new Set(figures.filter(endsSum).map(({ row }) => row));
  const checked = figures.filter(({ checks }) => checks.length > 0).length;
  const about = details(
    statement.filing,
    figures[0]?.cell.at?.file,
    statement.place,
    table.counted && `${formatFigure(checked)} of ${counted(figures.length, "figure")} checked`,
  );
  const isRunning = statement.kind === "narrative";
  const rows = isRunning ? [...new Set(figures.map(({ row }) => row))] : statement.rows;
  return (
    <table class={isRunning ? "running" : undefined}>
      <thead>
        <tr>
          <td colSpan={columns.length + 1}>
            <div class="caption">
              <h3 title={statement.title}>
                {tableName(table)}
                {continued && " (continued)"}
              </h3>
              <span class="soft">{about}</span>
            </div>
          </td>
        </tr>
        <tr>
          <td class="corner soft">{usual && !isRunning && `In ${usual}`}</td>
          {columns.map((column) => (
            <th key={column} scope="col">
              {statement.columns[column]?.label}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, rowIndex) => {
          const first = row.cells.find((cell) => cell !== null);
          const figure = first && figures[indexes.get(first) ?? -1];
          const aside = isRunning ? figure && placeOf(figure) : unitBeside(row.cells, usual);
          const kind = first || row.unread ? (row.total || totals.has(row)) && "total" : "heading";
          return (
            <tr key={rowIndex} class={kind || undefined}>
              <th scope="row" style={row.depth ? { "--depth": row.depth } : undefined}>
                {row.label} {aside && <span class="soft">{aside}</span>}
              </th>
              {columns.map((column) => {
                const cell = row.cells[column];
                const index = (cell ? indexes.get(cell) : undefined) ?? -1;
                const [own, look] = [figures[index], looks[index]];
                const unread = row.unread?.find((each) => each.column === column);
                return (
                  <td key={column}>
                    {own && look ? (
                      <FigureButton figure={own} look={look} stop={index === 0} />
                    ) : (
                      (cell || unread) && (
                        <span class={cell ? "bare" : "bare unread"} title={cell ? undefined : "Not read as a figure"}>
                          <Amount text={cell ? shown(cell) : (unread?.text ?? "")} />
                        </span>
                      )
                    )}
                  </td>
                );
              })}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

/** What a row is counted in, if none of it is in the table's usual denomination. */
function unitBeside(cells: readonly (Cell | null)[], usual: string): string | undefined {
  const amounts = cells.filter((cell): cell is Cell => !!cell && cell.unit !== "percent");
  if (!amounts[0] || amounts.some((cell) => denomination(cell) === usual)) return undefined;
  return denomination(amounts[0]) || "not scaled";
}

/** A sum down its table ends in it, so it prints with a rule above. */
function endsSum({ checks, ref }: Figure): boolean {
  return checks.some(
    ({ kind, operation, total, terms }) =>
      kind === "foot" &&
      operation === "sum" &&
      total.statement === ref.statement &&
      total.row === ref.row &&
      terms.length > 1 &&
      terms.every(({ cell }) => cell.statement === ref.statement && cell.row !== ref.row),
  );
}
