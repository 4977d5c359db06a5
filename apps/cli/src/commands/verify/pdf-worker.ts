import { servePdfPages } from "@fvb/statements/node";

await servePdfPages();
