import { verifySet } from "@fvb/rules";
import { readText } from "@fvb/statements";
import { FvbError } from "@fvb/taxonomy";
import { isTier } from "@fvb/taxonomy/records";

export interface Prompt {
  name: string;
  /** `{statements}` stands for the instance's text, and `{verifier_report}` for what `@fvb/rules` makes of it. */
  template: string;
}

const TASK = `You are an experienced auditor. Decide whether the figures in the financial statements below agree with one another.

Report an error only where figures plainly fail to add up or to match. The figures are rounded, so a difference of up to one unit in the last printed place is not an error.`;

const STATEMENTS = `<statements>
{statements}
</statements>`;

const FIELDS = `"error_location": "the statement, line and period of the wrong figure, or null", "explanation": "the relation that fails and its figures, or why none does"`;

const ANSWER = `End your reply with one JSON object in this form:
{"has_error": true or false, ${FIELDS}}`;

const EXAMPLES = `Two worked examples come first.

<example>
Income statement: Revenue 4,820; Expenses (4,115); Net income 705
Balance sheet: Cash 930; Other assets 5,270; Total assets 6,200; Total liabilities 3,650; Total equity 2,550
Cash flow statement: Net income 705; Other cash flows (385); Net change in cash 320; Opening cash 610; Closing cash 930

{"has_error": false, "error_location": null, "explanation": "Every total equals its parts, and net income and cash agree between the statements."}
</example>

<example>
Income statement: Revenue 7,340; Expenses (6,180); Net income 1,160
Balance sheet: Cash 1,475; Other assets 8,025; Total assets 9,500; Total liabilities 5,900; Total equity 3,600
Cash flow statement: Net income 1,218; Other cash flows (870); Net change in cash 290; Opening cash 1,185; Closing cash 1,475

{"has_error": true, "error_location": "Cash flow statement, Net income", "explanation": "The cash flow statement starts from net income of 1,218, but the income statement reports 1,160, a difference of 58."}
</example>

Now the statements to check.`;

/** The relations of the paper's appendix A.2, simplified just as they are there. */
const CHECKLIST = `Go through these checks in order, and show your arithmetic for each before you conclude.

1. The income statement.
   a. Revenue less cost of goods sold is gross profit.
   b. Gross profit less operating expenses, depreciation and amortization is operating income.
   c. Operating income after interest is income before tax.
   d. Income before tax less tax expense is net income.
2. The balance sheet.
   a. Cash, receivables and inventory come to total current assets.
   b. Total current assets and property, plant and equipment come to total assets.
   c. Total liabilities and total equity come to total assets.
3. The cash flow statement.
   a. Net income, depreciation and amortization, and changes in working capital come to cash from operations.
   b. Operating, investing and financing cash flows come to the net change in cash.
   c. Opening cash and the net change come to closing cash.
4. Between the statements.
   a. Net income is the same in the income statement and the cash flow statement.
   b. Closing cash in the cash flow statement is the cash on the balance sheet.
   c. Retained earnings moved by net income less dividends.
5. Between the years.
   a. The prior year's figures agree wherever they are shown as comparatives.
   b. Opening cash in the cash flow statement is the prior year's cash on the balance sheet.`;

const COMPLETENESS = `The lines that you see above a subtotal may not be all of its parts. Statements can leave out items such as prepaid expenses, other current assets, goodwill, income from equity-method investments, and other investing or financing flows. Call a subtotal wrong only if the statement says that its lines are complete, or every part that it needs is shown. If lines that are not shown could account for a gap, say that there is too little information to tell, and do not report it as an error.`;

const ANSWER_OR_ABSTAIN = `There are three possible answers: true if a figure is wrong, false if the figures agree, and null if there is not enough information to decide, for instance because lines that a total needs are not shown.

End your reply with one JSON object in this form:
{"has_error": true or false or null, ${FIELDS}}`;

const VERIFIER_REPORT = `A program has footed and tied the same text, and its report follows. It can be mistaken, and it does not check every figure, so weigh the report against the statements.

<report>
{verifier_report}
</report>`;

const DRAFT_TASK = `You are an experienced auditor. The draft below may have one mistake: a figure, a line that is missing or was added, or a sentence that disagrees with a table. Decide whether it has.

The figures are rounded. A total may differ from its lines by up to half a unit for each of them, and a figure that is repeated by one in its last digit. A table of "selected lines" need not add up.`;

const DRAFT_ANSWER = `End your reply with one JSON object in this form:
{"has_error": true or false, "error_location": "the table's title, the line, the column and the figure as printed, or else the figure and then its sentence, or null", "explanation": "the relation that fails and its figures, or why none does"}
For a line that is missing, name its total.`;

const PARTS = {
  "zero-shot": [TASK, STATEMENTS, ANSWER],
  "few-shot": [TASK, EXAMPLES, STATEMENTS, ANSWER],
  checklist: [TASK, STATEMENTS, CHECKLIST, ANSWER],
  completeness: [TASK, STATEMENTS, COMPLETENESS, CHECKLIST, ANSWER],
  abstain: [TASK, STATEMENTS, ANSWER_OR_ABSTAIN],
  "verifier-report": [TASK, STATEMENTS, VERIFIER_REPORT, ANSWER],
  drafts: [DRAFT_TASK, STATEMENTS, DRAFT_ANSWER],
} as const;

export type PromptName = keyof typeof PARTS;

/** The prompt that a corpus is asked with, unless another is named. */
export function usualPrompt(rendering: string): PromptName {
  return isTier(rendering) ? "drafts" : "zero-shot";
}

/** The paper's templates say `{formatted_statements}`. */
const PLACEHOLDER = /\{(?:formatted_)?statements\}|\{verifier_report\}/g;
/** They are ranked, and a long sum would otherwise fill the prompt. */
const SUSPECTS_SHOWN = 5;

export function resolvePrompt(prompt: string | Prompt): Prompt {
  if (typeof prompt !== "string") {
    if (prompt.template.match(PLACEHOLDER)?.some((found) => found.includes("statements"))) return prompt;
    throw new FvbError("input", `The prompt ${prompt.name} needs {statements} where the statements are to go`);
  }
  if (Object.hasOwn(PARTS, prompt)) return { name: prompt, template: PARTS[prompt as PromptName].join("\n\n") };
  throw new FvbError("usage", `No prompt is named "${prompt}". Prompts: ${Object.keys(PARTS).join(", ")}`);
}

/** It takes the text alone, so that nothing else of an instance can reach a model. */
export function fillPrompt({ template }: Prompt, text: string): string {
  return template.replace(PLACEHOLDER, (found) => (found === "{verifier_report}" ? describeReport(text) : text));
}

function describeReport(text: string): string {
  const { verdict, coverage, findings } = verifySet(readText(text));
  const lines = findings.flatMap(({ severity, message, suspects }) => [
    `${severity}: ${message}`,
    ...suspects
      .slice(0, SUSPECTS_SHOWN)
      .map(({ statement, label, period }) => `  suspect: ${statement}, ${label}, ${period}`),
  ]);
  return [`Verdict: ${verdict}. It checked ${coverage.checked} of ${coverage.cells} figures.`, ...lines].join("\n");
}
