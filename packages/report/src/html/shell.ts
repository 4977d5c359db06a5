import { type Content, html, Markup } from "./markup.js";

// Nothing may be fetched: the page opens the same offline and years later, and sends nothing anywhere.
const POLICY =
  "default-src 'none'; base-uri 'none'; form-action 'none'; style-src 'unsafe-inline'; img-src data:; script-src 'unsafe-inline'";
const WITH_WORKERS = `${POLICY} 'wasm-unsafe-eval'; worker-src blob:`;

export interface Page {
  title: string;
  body?: Content;
  /** The caller's own CSS and JavaScript, never a user's text. */
  style?: string;
  script: string;
  /** The script may start workers, and WebAssembly, from its own text. */
  workers?: boolean;
}

/** A page that is one file, and can make no request. */
export function selfContainedPage({ title, body, style = "", script, workers }: Page): string {
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="generator" content="fvb">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="${workers ? WITH_WORKERS : POLICY}">
<link rel="icon" href="data:,">
<title>${title}</title>
<style>${new Markup(style)}</style>
</head>
<body>
${body}
<script type="module">${new Markup(script)}</script>
</body>
</html>
`.text;
}
