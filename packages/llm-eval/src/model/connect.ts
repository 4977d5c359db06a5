import { FvbError } from "@fvb/taxonomy";
import { parseAddress } from "./address.js";
import { argumentsOf, askCommand, lastEdit } from "./command.js";
import { Fault } from "./fault.js";
import { PROVIDERS, type Provider } from "./providers.js";
import { environmentSecrets, redact, secretsIn } from "./secrets.js";
import type { ModelConnection, ModelFunction, ModelOptions } from "./types.js";

/** Works out how to reach a model. Nothing is loaded or sent, and no key is needed, until the first call. */
export function connect(model: string | ModelFunction, options: ModelOptions): ModelConnection {
  if (typeof model === "function") return { identity: options.name, secrets: environmentSecrets(), send: model };
  const [, name = "", id = ""] = /^([^:]*):(.+)$/s.exec(model) ?? [];
  const provider = Object.hasOwn(PROVIDERS, name) ? PROVIDERS[name] : undefined;
  if (!provider && name !== "command") {
    const names = [...Object.keys(PROVIDERS), "command"].join(", ");
    throw new FvbError("usage", `"${redact(model, [])}" is not PROVIDER:MODEL with one of these providers: ${names}`);
  }
  if (options.webSearch && !provider?.canSearch) throw new FvbError("usage", `${name} has no web search of its own`);
  if (provider) return connectProvider(name, provider, id, options);
  // An answer must stay as given, so only the arguments that look like keys are taken out of it.
  const keys = argumentsOf(id).filter((word) => /\d/.test(word) && /[a-z]/i.test(word));
  return {
    identity: `${process.cwd()} ${id}`,
    changedAt: lastEdit(id),
    secrets: [...environmentSecrets(), ...keys],
    send: (request) => askCommand(id, request),
  };
}

function connectProvider(name: string, provider: Provider, id: string, options: ModelOptions): ModelConnection {
  const baseUrl = options.baseUrl ?? provider.baseUrl();
  if (!baseUrl) throw new FvbError("usage", `${name} needs a base URL (--base-url)`);
  const address = parseAddress(baseUrl);
  const variables = options.keyVariable ? [options.keyVariable] : provider.keyVariables;
  const apiKey =
    (options.apiKey ?? variables.map((variable) => process.env[variable]).find(Boolean))?.trim() || undefined;
  const secrets = [...(apiKey ? [apiKey] : []), ...address.secrets, ...secretsIn(options.providerOptions)];

  async function load(): Promise<ModelFunction> {
    const needsKey = !provider.keyOptional || options.keyVariable !== undefined;
    if (needsKey && !apiKey) throw new Fault("fatal", `Set ${variables.join(" or ")} to your key`);
    const [{ sdkSender }, { createTransport }] = await Promise.all([import("./sdk.js"), import("./transport.js")]);
    const settings = { baseURL: address.base, apiKey, fetch: createTransport(address) };
    return sdkSender(await provider.load(id, settings, options.webSearch ?? false), options);
  }

  let sender: Promise<ModelFunction> | undefined;
  return {
    endpoint: redact(
      address.base,
      address.secrets.filter((secret) => secret.length >= 32),
    ),
    identity: `${address.base}?${address.query} ${id}`,
    secrets,
    thinkingBudget: provider.thinkingBudget?.(options.providerOptions ?? {}),
    async send(request) {
      sender ??= load();
      return (await sender)(request);
    },
  };
}
