import { FvbError } from "@fvb/taxonomy";
import { bm25 } from "./bm25.js";
import { dense } from "./dense.js";
import { hierarchical } from "./hierarchical.js";
import { fusion, hybrid } from "./hybrid.js";
import type { Method } from "./method.js";
import { reranked } from "./rerank.js";
import { routed } from "./routed.js";

/** Each may be followed by `+rerank`. */
const METHODS: Readonly<Record<string, Method>> = { routed, bm25, dense, hybrid, fusion, hierarchical };

export function methodNamed(name: string, rerankDepth: number, own: Readonly<Record<string, Method>> = {}): Method {
  const methods = new Map(Object.entries({ ...METHODS, ...own }));
  const [, base = "", rerank] = /^(.*?)(\+r(?:erank)?)?$/is.exec(name) ?? [];
  const method = methods.get(base) ?? methods.get(base.toLowerCase() === "default" ? "routed" : base.toLowerCase());
  if (method) return rerank ? reranked(method, rerankDepth) : method;
  const names = [...methods.keys()].join(", ");
  throw new FvbError("usage", `There is no method "${name}". The methods are ${names}, each also with +rerank.`);
}
