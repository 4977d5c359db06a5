import { loadVerify } from "./load.js";

loadVerify().serve();
