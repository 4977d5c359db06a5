import { FvbError } from "@fvb/taxonomy";
import { bm25 } from "./bm25.js";
import { dense, withMeaning } from "./dense.js";
import { hierarchical } from "./hierarchical.js";
import { fusion, hybrid } from "./hybrid.js";
import type { Method } from "./method.js";
import { reranked, withReranker } from "./rerank.js";
import { type Refinement, routed } from "./routed.js";

/** Each may be followed by `+rerank`. A list stands for the routed search with those refinements. */
const METHODS: Readonly<Record<string, Method | readonly Refinement[]>> = {
  routed: [],
  "routed+dense": [withMeaning],
  bm25,
  dense,
  hybrid,
  fusion,
  hierarchical,
};

export function methodNamed(name: string, rerankDepth: number, own: Readonly<Record<string, Method>> = {}): Method {
  const methods = new Map(Object.entries({ ...METHODS, ...own }));
  const [, base = "", rerank] = /^(.*?)(\+r(?:erank)?)?$/is.exec(name) ?? [];
  const method = methods.get(base) ?? methods.get(base.toLowerCase().replace(/^default\b/, "routed"));
  if (typeof method === "function") return rerank ? reranked(method, rerankDepth) : method;
  if (method) return routed(rerank ? [...method, withReranker(rerankDepth)] : method);
  const names = [...methods.keys()].join(", ");
  throw new FvbError("usage", `There is no method "${name}". The methods are ${names}, each also with +rerank.`);
}
