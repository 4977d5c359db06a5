import { outcomeOf, sum } from "@fvb/stats";
import { formatFigure, roundTo } from "@fvb/taxonomy";
import type { BrokenRelation, ChangedCell } from "@fvb/taxonomy/records";
import { type ItemDetail, type ItemList, type Section, section } from "../../blocks/block.js";
import { counted, details } from "../../words.js";
import { explained, GROUPINGS } from "../groups.js";
import { isFlagged, isInjected, isScored, type LabelledRecord, type Observation } from "../read-run.js";
import { type Study, shownName } from "../study.js";

const OUTCOMES = { tp: "Detected", fn: "Missed", fp: "False alarm", tn: "Passed" } as const;

function outcome(observation: Observation): string {
  if (!isScored(observation)) return `Unscored: ${observation.status}`;
  return OUTCOMES[outcomeOf(isInjected(observation), isFlagged(observation))];
}

function cellFound(observation: Observation): string {
  const { suspects, locatedRank } = observation;
  if (!isInjected(observation) || !isFlagged(observation) || (suspects ?? locatedRank) === undefined) return "";
  if (locatedRank === undefined) return "No";
  return locatedRank === 1 ? "First" : "Listed";
}

/** Where the text prints a changed figure: on its own line if that can be told, to the places that it is printed to. */
function placesOf(text: string, { label, changed }: ChangedCell): [number, number][] {
  const places = [...text.matchAll(/\d[\d,]*(?:\.(\d+))?/g)]
    .filter(([digits, places = ""]) => Number(digits.replaceAll(",", "")) === roundTo(Math.abs(changed), places.length))
    .map(({ 0: digits, index }): [number, number] => [index, index + digits.length]);
  const onItsLine = places.filter(([from]) => text.slice(text.lastIndexOf("\n", from) + 1, from).includes(label));
  return onItsLine.length > 0 ? onItsLine : places;
}

function changeText({ statement, label, column, original, changed, visible }: ChangedCell): string {
  const [from, to] = [original, changed].map((value) => formatFigure(roundTo(value, 6)));
  return `${details(statement, label, column)}: ${from} became ${to}${visible ? "" : " (not shown in the text)"}`;
}

function brokenText({ total, computed }: BrokenRelation): string {
  const [printed, worked] = [total.value, computed].map((value) => formatFigure(roundTo(value, 6)));
  return `${details(total.statement, total.label, total.period)}: ${printed}, against ${worked}`;
}

function statementPane({ text, label }: LabelledRecord["instance"]): ItemDetail {
  const changed = label.errors.flatMap(({ cells }) => cells).filter(({ visible }) => visible);
  const marks = [...new Map(changed.flatMap((cell) => placesOf(text, cell)))].sort(([a], [b]) => a - b);
  return { heading: "The statements as given", text, fixed: true, marks };
}

function itemDetails({ id, repeat, reason, instance, answer, call }: LabelledRecord): ItemDetail[] {
  const { label, rendering } = instance;
  const texts = {
    "Changed cell": label.errors.flatMap(({ cells }) => cells.map(changeText)).join("\n"),
    "Broken relations": label.broken.map(brokenText).join("\n"),
    "Kind of error": label.errors.map(({ subtype }) => explained(GROUPINGS.bySubtype, [subtype])).join("\n"),
    Answer: answer && details(answer.verdict, answer.location, answer.grade && `explanation ${answer.grade}`),
    "Why it is unscored": reason,
    Explanation: answer?.explanation,
    "Raw reply": call?.text,
    Instance: details(id, label.filing, rendering, repeat > 0 && `repeat ${repeat + 1}`),
  };
  return [
    ...Object.entries(texts).flatMap(([heading, text]) => (text ? [{ heading, text }] : [])),
    statementPane(instance),
  ];
}

function item(observation: Observation, record: LabelledRecord, run: string): ItemList["items"][number] {
  const { company, label, subtype = "" } = observation;
  const band = GROUPINGS.byMagnitude.groupOf(observation) ?? "";
  return {
    cells: [company, label.replaceAll("-", " "), subtype, band, run, outcome(observation), cellFound(observation)],
    details: itemDetails(record),
  };
}

export function instancesSection({ runs, scores }: Study): Section {
  const names = scores.map(shownName);
  const items = runs.flatMap(({ observations }, index) =>
    observations.flatMap((each) => (each.record ? [item(each, each.record, names[index] ?? "")] : [])),
  );
  const total = sum(runs.map(({ observations }) => observations.length));
  const labels = ["Company", "Label", "Error", "Size", "Run", "Outcome", "Cell named"];
  return section(
    "Instances",
    items.length > 0 && {
      kind: "list",
      id: "instances",
      title: "Answers, one by one",
      caption:
        items.length < total
          ? `The first of each run are listed: ${formatFigure(items.length)} of ${counted(total, "answer")}. Use --listed for more. The scores use them all.`
          : undefined,
      columns: labels.map((label) => ({ label, filter: true })),
      items,
    },
  );
}
