/** Where fvb keeps what it can fetch again. It takes `process.env` and `homedir()`, since this package uses no Node API. */
export function cacheRoot(environment: Readonly<Record<string, string | undefined>>, home: string): string {
  return environment.FVB_CACHE_DIR || `${environment.XDG_CACHE_HOME || `${home}/.cache`}/fvb`;
}
