import { type ErrorType, paperType } from "../error-type.js";

export const MAGNITUDE: readonly ErrorType[] = (["MR-Minor", "MR-Mod", "MR-Sig", "MR-Ext"] as const).map((name) =>
  paperType(name, (filing) => filing.figures),
);
