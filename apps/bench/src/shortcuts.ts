import type { LabelledInstance } from "@fvb/inject";
import { mean } from "@fvb/stats";
import { groupBy } from "@fvb/taxonomy";

/** A way to answer without arithmetic. It says of each instance whether it has an error. */
type Shortcut = (instances: readonly LabelledInstance[]) => boolean[];

const FIGURE = /\d[\d,]*(?:\.\d+)?/g;
const [FOLDS, EPOCHS, RATE] = [5, 200, 0.3];

/** Each copy is told which are its siblings, and is flagged if it departs from their majority more than most do. */
function vote(marksOf: (text: string) => string[]): Shortcut {
  return (instances) => {
    const flags = new Map<LabelledInstance, boolean>();
    for (const copies of groupBy(instances, ({ rendering, label }) =>
      [rendering, label.company, label.filing].join(),
    ).values()) {
      const marks = copies.map(({ text }) => new Set(marksOf(text)));
      const counts = [
        ...groupBy(
          marks.flatMap((own) => [...own]),
          (mark) => mark,
        ),
      ];
      const departures = marks.map(
        (own) => counts.filter(([mark, all]) => own.has(mark) !== all.length > copies.length / 2).length,
      );
      for (const [at, copy] of copies.entries()) flags.set(copy, (departures[at] ?? 0) > mean(departures));
    }
    return instances.map((instance) => flags.get(instance) ?? false);
  };
}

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
