import type { DefineCommand } from "../command.js";
import { verifyCommand } from "./verify/command.js";

export const COMMANDS: readonly DefineCommand[] = [verifyCommand];
