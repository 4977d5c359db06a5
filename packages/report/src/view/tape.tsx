import type { Check } from "@fvb/taxonomy";
import type { JSX } from "preact";
import { type TapeLine, tapeOf } from "../evidence/arithmetic.js";
import { whereIs } from "../evidence/figures.js";
import { Amount, FigureLink } from "./figure.js";
import { useSession } from "./session.js";

/** `located` says where its total is, for a reader who has not come from there. */
export function Tape({ check, located }: { check: Check; located?: boolean }): JSX.Element | null {
  const { reviewed, figure: selected } = useSession();
  const tape = tapeOf(reviewed.paper, check);
  if (!tape) return null;
  const line = ({ sign, figure, where, amount }: TapeLine, kind = ""): JSX.Element => (
    <tr key={figure.id + kind} class={figure === selected ? `${kind} current` : kind}>
      <td>{sign}</td>
      <td>
        <FigureLink figure={figure} />
        {where && <small>{where}</small>}
      </td>
      <td>
        <Amount text={amount} />
      </td>
    </tr>
  );
  const { terms, computed, total, difference } = tape;
  const working = (kind: string, sign: string, name: JSX.Element | string, amount: string): JSX.Element => (
    <tr class={kind}>
      <td>{sign}</td>
      <td>{name}</td>
      <td>
        <Amount text={amount} />
      </td>
    </tr>
  );
  return (
    <div class={check.holds ? "tape good" : "tape bad"}>
      <p>
        <b>{tape.outcome}</b> <span class="soft">{located ? whereIs(total.figure) : tape.basis}</span>
      </p>
      <table>
        <tbody>
          {terms.map((each) => line(each))}
          {computed && computed !== total.amount && working("computed", "=", "Comes to", computed)}
          {computed === total.amount ? line({ ...total, sign: "=" }, "computed total") : line(total, "total")}
          {difference &&
            working(
              "difference",
              "",
              <>
                Difference <small>Rounding explains up to {tape.tolerance}</small>
              </>,
              difference,
            )}
        </tbody>
      </table>
    </div>
  );
}
