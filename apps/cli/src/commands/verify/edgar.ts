// Its own module, so that only a ticker loads the EDGAR client.
export { EdgarClient } from "@fvb/xbrl-fetch";
