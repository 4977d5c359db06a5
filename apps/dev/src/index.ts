export { type CliResult, cliPath, examplePath, runCli, scratchFolder } from "./cli.js";
export { type Loopback, serve } from "./loopback.js";
export { dataPath, describeWith, provided } from "./resources.js";
