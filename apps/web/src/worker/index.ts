import { markOriginal } from "@fvb/report/marked";
import { expose } from "comlink";
import * as z from "zod";
import { check } from "./check.js";
import { openPages } from "./pages.js";
import { compiled } from "./pdfium.js";

const jobs = { check, markOriginal, openPages };

export type Jobs = typeof jobs;

// zod would otherwise try `new Function`, which the page's policy forbids.
z.config({ jitless: true });
expose(jobs);
// A worker is started before it is needed, and gets ready meanwhile.
void compiled();
