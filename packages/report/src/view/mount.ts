/// <reference path="../bundled.d.ts" />

import { type ComponentChild, render } from "preact";
import * as z from "zod";
import style from "./style/index.css?bundle";

/** Fills the page with the view, or with an app around it, which may add a style sheet. */
export function mount(content: ComponentChild, ownStyle: string = ""): void {
  // zod would otherwise try `new Function`, which the page's policy forbids.
  z.config({ jitless: true });
  document.head.append(Object.assign(document.createElement("style"), { textContent: style + ownStyle }));
  render(content, document.body.appendChild(Object.assign(document.createElement("div"), { id: "screen" })));
}
