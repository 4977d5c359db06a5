import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { retry, TryAgain, writeAtomically } from "@fvb/io";
import { FvbError } from "@fvb/taxonomy";
import { presetOf } from "./presets.js";

/** 8-bit weights are twice as fast, where a model has them. */
const WEIGHTS: readonly string[] = ["onnx/model_quantized.onnx", "onnx/model.onnx", "model.onnx"];

export interface ModelFiles {
  weights: string;
  tokenizer: string;
  tokenizerConfig: string;
}

/** The paths of a model's files: in a folder of that name, or else downloaded once from the Hugging Face hub. */
export async function modelFiles(name: string, folder: string): Promise<ModelFiles> {
  const { id } = presetOf(name);
  const local = [resolve(name), resolve(folder, name)].find((path) => existsSync(join(path, "config.json")));
  if (!local && !/^\w[\w.-]*\/\w[\w.-]*$/.test(id)) {
    throw new FvbError("usage", `The model ${name} is not a preset, a folder, or OWNER/NAME on the Hugging Face hub.`);
  }
  const root = local ?? resolve(folder, id);
  const fileOf = async (names: readonly string[]): Promise<string> => {
    const present = names.find((file) => existsSync(join(root, file)));
    if (present) return join(root, present);
    for (const file of local ? [] : names) if (await download(id, file, join(root, file))) return join(root, file);
    throw new FvbError("input", `The model ${id} has no ${names[0]}. It needs ONNX weights and a tokenizer.`);
  };
  return {
    weights: await fileOf(WEIGHTS),
    tokenizer: await fileOf(["tokenizer.json"]),
    tokenizerConfig: await fileOf(["tokenizer_config.json"]),
  };
}

/** Whether the hub has the file. */
function download(id: string, file: string, path: string): Promise<boolean> {
  const { HF_ENDPOINT = "https://huggingface.co", HF_TOKEN } = process.env;
  const failure = (reason: string): FvbError =>
    new FvbError("remote", `The model ${id} did not download from ${new URL(HF_ENDPOINT).host}: ${reason}.`);
  return retry(async () => {
    try {
      const headers = HF_TOKEN ? { authorization: `Bearer ${HF_TOKEN.trim()}` } : undefined;
      const { ok, status, body } = await fetch(`${HF_ENDPOINT}/${id}/resolve/main/${file}`, { headers });
      if (status === 404) return false;
      const refusal = failure(`it answered ${status}`);
      if (!ok || !body) throw status === 429 || status >= 500 ? new TryAgain(refusal) : refusal;
      await writeAtomically(path, body as unknown as AsyncIterable<Uint8Array>);
      return true;
    } catch (error) {
      throw error instanceof TypeError ? new TryAgain(failure("the connection failed")) : error;
    }
  });
}
