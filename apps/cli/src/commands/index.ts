import type { DefineCommand } from "../command.js";

export const COMMANDS: readonly DefineCommand[] = [];
