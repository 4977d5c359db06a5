import type { DefineCommand } from "../command.js";
import { reportCommand } from "./report/command.js";
import { scoreCommand } from "./score/command.js";
import { verifyCommand } from "./verify/command.js";

export const COMMANDS: readonly DefineCommand[] = [verifyCommand, scoreCommand, reportCommand];
