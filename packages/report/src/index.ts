export { type VerificationPageOptions, verificationPage } from "./evidence/page.js";
export type { VerifiedDocument } from "./evidence/workpaper.js";
