const MASK = "[redacted]";
const SECRET_NAME = /key|token|secret|password|credential/i;

/** Keys by their look. Providers also quote them half masked: `sk-proj-****abcd`. */
const KEY_SHAPES: readonly RegExp[] = [
  /\b(?:sk-|AIza|hf_|gsk_)[\w*.-]{8,}/g,
  /(?<=\b(?:Bearer|[Aa]uthorization: Basic) )[\w.~+/=-]{8,}/g,
  /(?<=:\/\/)[^/\s@]+(?=@)/g,
  /(?<=(?:key|token|secret|password)=["']?)[^\s&"']+/gi,
  /(?<=--[\w-]{0,20}(?:key|token|secret|password) ["']?)[^\s"']+/gi,
];

/** The values that a child process inherits and could print. */
export function environmentSecrets(): string[] {
  return secretsIn(process.env);
}

/** The values, at any depth, whose names say that they are secret. */
export function secretsIn(settings: unknown): string[] {
  if (typeof settings !== "object" || settings === null) return [];
  return Object.entries(settings).flatMap(([name, value]) => (isSecret(name, value) ? [value] : secretsIn(value)));
}

/** Some gateways take a key among a request's settings. */
export function redactSettings<Settings>(settings: Settings): Settings {
  return settings && JSON.parse(JSON.stringify(settings, (name, value) => (isSecret(name, value) ? MASK : value)));
}

function isSecret(name: string, value: unknown): value is string {
  return typeof value === "string" && value.length >= 8 && SECRET_NAME.test(name);
}

function mask(text: string, secrets: readonly string[], shortest: number): string {
  return secrets
    .filter((secret) => secret.length >= shortest)
    .flatMap((secret) => [secret, encodeURIComponent(secret)])
    .reduce((masked, secret) => masked.replaceAll(secret, MASK), text);
}

/** For messages and names: removes the known secrets, and whatever looks like one. */
export function redact(text: string, secrets: readonly string[]): string {
  return KEY_SHAPES.reduce((masked, shape) => masked.replace(shape, MASK), mask(text, secrets, 4));
}

/** For answers, which must stay as given: a local server's key may be a plain word, so only long ones go. */
export function redactAnswer(text: string, secrets: readonly string[]): string {
  return mask(text, secrets, 12);
}
