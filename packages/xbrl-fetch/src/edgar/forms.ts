export const ANNUAL_FORMS: readonly string[] = ["10-K", "20-F", "40-F"];

/** The forms that small companies, transition periods and late insiders' reports have given the 10-K and the 10-Q. */
const VARIANT = /^(10[KQ])(?:405|SB(?:40)?|T(?:405)?)/;

/** Whether a filing of this form is what someone means by `wanted`: a 10-K405 is a 10-K, but a 10-K/A is not. */
export function isForm(form: string, wanted: string): boolean {
  return [plain(form), plain(form).replace(VARIANT, "$1")].includes(plain(wanted));
}

/** EDGAR itself writes both 10-KSB and 10KSB. */
function plain(form: string): string {
  return form.toUpperCase().replace(/[-\s]/g, "");
}
