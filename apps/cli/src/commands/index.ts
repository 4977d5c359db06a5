import type { DefineCommand } from "../command.js";
import { askCommand } from "./ask/command.js";
import { buildCommand } from "./build/command.js";
import { demoCommand } from "./demo/command.js";
import { evalCommand } from "./eval/command.js";
import { fetchCommand } from "./fetch/command.js";
import { importCommand } from "./import/command.js";
import { indexCommand } from "./index-corpus/command.js";
import { mcpCommand } from "./mcp/command.js";
import { qaCommand } from "./qa/command.js";
import { reportCommand } from "./report/command.js";
import { rewardCommand } from "./reward/command.js";
import { scoreCommand } from "./score/command.js";
import { searchCommand } from "./search/command.js";
import { searchEvalCommand } from "./search-eval/command.js";
import { splitCommand } from "./split/command.js";
import { verifyCommand } from "./verify/command.js";
import { webCommand } from "./web/command.js";

export const COMMANDS: readonly DefineCommand[] = [
  verifyCommand,
  webCommand,
  fetchCommand,
  buildCommand,
  splitCommand,
  importCommand,
  evalCommand,
  scoreCommand,
  reportCommand,
  rewardCommand,
  indexCommand,
  searchCommand,
  searchEvalCommand,
  demoCommand,
  askCommand,
  qaCommand,
  mcpCommand,
];
