import { expect, it } from "vitest";
import { verify } from "../../src/index.js";
import { only, tagged } from "../statements.js";

const segments = (east) =>
  tagged(
    [
      ["Sales", east, { members: { Segment: "East" } }],
      ["Sales", [3_118, 2_905], { members: { Segment: "West" } }],
      ["Sales", [7_530, 6_981]],
    ],
    { complete: true },
  );

it("must add up where they do in another period", () => {
  expect(verify(segments([4_412, 4_076]), only("members")).verdict).toBe("consistent");
  expect(verify(segments([4_142, 4_076]), only("members")).verdict).toBe("inconsistent");
});

it("need not cover the whole", () => {
  expect(verify(segments([2_412, 2_076]), only("members")).verdict).toBe("insufficient");
});
