import { loadVerify } from "./script.js";

loadVerify().serve();
