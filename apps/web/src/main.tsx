import { mount } from "@fvb/report/view";
import { App } from "./app.js";
import style from "./style.css?bundle";

/** Set before this script, where the page is written. */
declare const FVB_VERSION: string;

mount(<App producedBy={`fvb ${FVB_VERSION} on ${new Date().toLocaleDateString("sv")}`} />, style);
