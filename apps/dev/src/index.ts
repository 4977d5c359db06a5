export { type CliResult, cliPath, examplePath, runCli, scratchFolder } from "./cli.js";
export type { FakeReply, FakeRequest } from "./fake-model.js";
export { type Loopback, serve } from "./loopback.js";
export { blocksOf, promisedOutput } from "./markdown.js";
export { dataPath, describeWith, provided } from "./resources.js";
export { type ServedModel, serveModel } from "./serve-model.js";
