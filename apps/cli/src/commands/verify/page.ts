// Its own module, so that only `--format html` loads the page's code.
export { verificationPage } from "@fvb/report";
