import { parseAs } from "@fvb/taxonomy";
import { MAGNITUDES } from "@fvb/taxonomy/records";
import * as z from "zod";
import type { ErrorType } from "./error-type.js";
import { chooseTypes } from "./error-types/index.js";
import { VIEWS, type ViewName } from "./view.js";

export interface BuildOptions {
  /** The same seed gives the same bytes. 0 if absent. */
  seed?: number;
  /** `paper` (the default), `all`, categories, names, and types of your own. */
  types?: readonly (string | ErrorType)[];
  /** In percent, for the types that have none of their own. The paper's six if absent. */
  magnitudes?: readonly number[];
  /** How many errors each changed instance holds. 1 if absent. */
  errors?: number;
  /** `abridged` shows only the lines that the paper shows. */
  view?: ViewName;
  /** Leaves changed figures with two more decimals than the figures around them, as the paper's corpus does. */
  unrounded?: boolean;
  /** Renames and rescales each company. */
  disguise?: boolean;
}

export type BuildSettings = Required<Omit<BuildOptions, "types">> & { types: readonly ErrorType[] };

const optionsSchema = /* @__PURE__ */ z.lazy(() =>
  z.object({
    seed: z.int().default(0),
    magnitudes: z
      .array(z.number().positive())
      .min(1)
      .default([...MAGNITUDES]),
    errors: z.int().min(1).default(1),
    view: z.enum(VIEWS).default("complete"),
    unrounded: z.boolean().default(false),
    disguise: z.boolean().default(false),
  }),
);

export function settingsOf(options: BuildOptions): BuildSettings {
  const settings = parseAs(optionsSchema, options, "A build option");
  return { ...settings, magnitudes: [...new Set(settings.magnitudes)], types: chooseTypes(options.types ?? ["paper"]) };
}
