import type { LabelledInstance } from "@fvb/inject";
import { readText } from "@fvb/statements";
import { mean, quantile } from "@fvb/stats";
import { groupBy } from "@fvb/taxonomy";

/** A way to answer without arithmetic. It says of each instance whether it has an error. */
type Shortcut = (instances: readonly LabelledInstance[]) => boolean[];

const FIGURE = /\d[\d,]*(?:\.\d+)?/g;
const [FOLDS, EPOCHS, RATE] = [5, 200, 0.3];

/** A shortcut that is told which instances are copies of one filing, and answers for each set of them. */
function amongSiblings(judge: (texts: string[]) => boolean[]): Shortcut {
  return (instances) => {
    const sets = groupBy(instances, ({ rendering, label }) => [rendering, label.company, label.filing].join());
    const flagged = new Set(
      [...sets.values()].flatMap((copies) => {
        const flags = judge(copies.map(({ text }) => text));
        return copies.filter((_, at) => flags[at]);
      }),
    );
    return instances.map((instance) => flagged.has(instance));
  };
}

/** Flags the copies that depart from the majority more than most do. */
function vote(marksOf: (text: string) => string[]): Shortcut {
  return amongSiblings((texts) => {
    const marks = texts.map((text) => new Set(marksOf(text)));
    const counts = [
      ...groupBy(
        marks.flatMap((own) => [...own]),
        (mark) => mark,
      ),
    ];
    const departures = marks.map(
      (own) => counts.filter(([mark, all]) => own.has(mark) !== all.length > texts.length / 2).length,
    );
    return departures.map((count) => count > mean(departures));
  });
}

/** Divides out each copy's scale, and flags a copy with a figure that is far from its siblings'. No disguise stops this. */
export const rescaledVote: Shortcut = amongSiblings((texts) => {
  const copies = texts.map((text) => {
    const { statements } = readText(text);
    const cells = statements.flatMap(({ rows }, table) =>
      [...groupBy(rows, ({ label }) => label)].flatMap(([label, [row, ...namesakes]]) =>
        row.cells.flatMap((cell, column) =>
          cell?.value && cell.scale && namesakes.length === 0
            ? [[`${table} ${label} ${column}`, cell.value] as const]
            : [],
        ),
      ),
    );
    return new Map(cells);
  });
  const ratiosTo = (own: Map<string, number>, other?: Map<string, number>): number[] =>
    [...own].flatMap(([key, value]) => (other?.has(key) ? value / (other.get(key) ?? 1) : []));
  const scales = copies.map((own) => quantile(ratiosTo(own, copies[0]), 0.5));
  return copies.map((own, at) =>
    [...own].some(([key, value]) => {
      const all = copies.flatMap((other, index) =>
        other.has(key) ? ((other.get(key) ?? 0) * (scales[at] ?? 1)) / (scales[index] ?? 1) : [],
      );
      return Math.abs(value - quantile(all, 0.5)) > 10 + Math.abs(value) / 500;
    }),
  );
});

/** Length, layout and digits. */
function featuresOf(text: string): number[] {
  const lines = text.split("\n");
  const figures = (text.match(FIGURE) ?? []).map((figure) => figure.replace(/\D/g, ""));
  const lengths = figures.map(({ length }) => length);
  const share = (test: (figure: string) => boolean): number => figures.filter(test).length / figures.length;
  return [
    ...[text.length, lines.length, figures.length, new Set(figures).size].map(Math.log),
    ...[/\(/g, /—/g, /---+/g, /\./g, /^ *Other/gm].map((mark) => (text.match(mark)?.length ?? 0) / lines.length),
    lines.reduce((most, { length }) => Math.max(most, length), 0),
    lengths.reduce((most, length) => Math.max(most, length), 0),
    mean(lengths),
    share((figure) => figure.endsWith("000")),
    ...[..."0123456789"].flatMap((digit) => [
      share((each) => each.startsWith(digit)),
      share((each) => each.endsWith(digit)),
    ]),
  ];
}

/** Logistic regression, tested each time on companies that it was not trained on. */
function classifier(instances: readonly LabelledInstance[]): boolean[] {
  const raw = instances.map(({ text }) => featuresOf(text));
  const scales = (raw[0] ?? []).map((_, at) => {
    const centre = mean(raw.map((row) => row[at] ?? 0));
    return { centre, spread: Math.sqrt(mean(raw.map((row) => ((row[at] ?? 0) - centre) ** 2))) || 1 };
  });
  const companies = [...new Set(instances.map(({ label }) => label.company))];
  const rows = instances.map(({ label }, index) => ({
    inputs: [1, ...scales.map(({ centre, spread }, at) => ((raw[index]?.[at] ?? 0) - centre) / spread)],
    wanted: Number(label.status !== "clean"),
    fold: companies.indexOf(label.company) % FOLDS,
  }));
  const predict = (weights: number[], inputs: number[]): number =>
    1 / (1 + Math.exp(-inputs.reduce((sum, input, at) => sum + input * (weights[at] ?? 0), 0)));
  const models = Array.from({ length: FOLDS }, (_, held) => {
    const seen = rows.filter(({ fold }) => fold !== held);
    let weights = Array<number>(scales.length + 1).fill(0);
    for (let epoch = 0; epoch < EPOCHS; epoch++) {
      const errors = seen.map(({ inputs, wanted }) => wanted - predict(weights, inputs));
      weights = weights.map(
        (weight, at) =>
          weight +
          (RATE * seen.reduce((sum, { inputs }, row) => sum + (errors[row] ?? 0) * (inputs[at] ?? 0), 0)) / seen.length,
      );
    }
    return weights;
  });
  return rows.map(({ inputs, fold }) => predict(models[fold] ?? [], inputs) > 0.5);
}

export const SHORTCUTS: Readonly<Record<string, Shortcut>> = {
  "always error": (instances) => instances.map(() => true),
  "vote on figures": vote((text) => text.match(FIGURE) ?? []),
  "vote on lines": vote((text) => text.split("\n").map((line) => line.replace(/[^a-z]/gi, ""))),
  classifier,
};

export function balancedAccuracy(instances: readonly LabelledInstance[], shortcut: Shortcut): number {
  const flags = shortcut(instances);
  const answers = instances.map(({ label }, at) => ({ wrong: label.status !== "clean", flagged: flags[at] }));
  const classes = groupBy(answers, ({ wrong }) => wrong);
  return mean([...classes.values()].map((own) => mean(own.map(({ wrong, flagged }) => Number(wrong === flagged)))));
}
