import { unescape as unescapeUrl } from "node:querystring";
import { FvbError } from "@fvb/taxonomy";

/** A base URL, taken apart so that its secrets go to the server and nowhere else. */
export interface Address {
  /** Origin and path. */
  base: string;
  query: URLSearchParams;
  /** The header for a user name and password in the URL. */
  authorization?: string;
  secrets: string[];
}

// Some gateways take their key as a folder of the path.
const OPAQUE_SEGMENT = /^(?=.*\d)[\w-]{32,}$/;

export function parseAddress(baseUrl: string): Address {
  const url = URL.canParse(baseUrl) ? new URL(baseUrl) : undefined;
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new FvbError("usage", "The base URL must start with http:// or https://, as in http://localhost:8000/v1");
  }
  const [user = "", password = ""] = [url.username, url.password].map((part) => unescapeUrl(part));
  const login = Buffer.from(`${user}:${password}`).toString("base64");
  const secrets = [
    ...url.searchParams.values(),
    ...url.pathname.split("/").filter((part) => OPAQUE_SEGMENT.test(part)),
  ];
  return {
    base: url.origin + url.pathname.replace(/(?:\/chat\/completions)?\/*$/, ""),
    query: url.searchParams,
    ...(user || password
      ? { authorization: `Basic ${login}`, secrets: [login, password || user, ...secrets] }
      : { secrets }),
  };
}
