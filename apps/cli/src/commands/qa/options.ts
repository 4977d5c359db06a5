import type { Track } from "@fvb/taxonomy/records";
import { InvalidArgumentError } from "commander";
import { commaList } from "../../support/options.js";

export function trackList(text: string, earlier: Track[] = []): Track[] {
  const tracks = commaList(text.toUpperCase(), earlier);
  if (tracks.length > 0 && tracks.every((track) => /^(?:DR|EC|LT)$/.test(track)))
    return [...new Set(tracks as Track[])];
  throw new InvalidArgumentError("Give DR, EC or LT, or several with commas.");
}

/** Models, by repeating the option or with commas. A command line may hold commas of its own. */
export function modelList(text: string, earlier: string[] = []): string[] {
  return text.startsWith("command:") ? [...earlier, text] : commaList(text, earlier);
}
