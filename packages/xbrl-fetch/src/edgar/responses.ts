import * as z from "zod";

/** A name that can be joined to a folder or an address without leading out of it. */
export const SAFE_NAME = /^\w[\w.+-]*$/;

export const tickersSchema = /* @__PURE__ */ z.lazy(() =>
  z.record(z.string(), z.object({ cik_str: z.number(), ticker: z.string() })),
);

/** Parallel arrays, with an entry for each filing, the latest first. */
export const pageSchema = /* @__PURE__ */ z.lazy(() =>
  z.object({
    accessionNumber: z.array(z.string().regex(/^\d{10}-\d\d-\d{6}$/)),
    form: z.array(z.string()),
    filingDate: z.array(z.string()),
    reportDate: z.array(z.string().nullable()).optional(),
    primaryDocument: z.array(z.string().nullable()).optional(),
    isXBRL: z.array(z.number().nullable()).optional(),
  }),
);

export const submissionsSchema = /* @__PURE__ */ z.lazy(() =>
  z.object({
    name: z.string(),
    sic: z.string().nullish(),
    tickers: z.array(z.string().nullable()).default([]),
    formerNames: z.array(z.object({ name: z.string() })).default([]),
    filings: z.object({
      recent: pageSchema,
      files: z.array(z.object({ name: z.string().regex(SAFE_NAME), filingTo: z.string().optional() })).default([]),
    }),
  }),
);

export const indexSchema = /* @__PURE__ */ z.lazy(() =>
  z.object({ directory: z.object({ item: z.array(z.object({ name: z.string() })) }) }),
);

export type FilingsPage = z.output<typeof pageSchema>;
export type Submissions = z.output<typeof submissionsSchema>;
