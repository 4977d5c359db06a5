export function requireCounts(...counts: number[]): void {
  const bad = counts.find((count) => !Number.isFinite(count) || count < 0);
  if (bad !== undefined) throw new RangeError(`A count must be a number from 0, not ${bad}`);
}

export function requireConfidence(confidence: number): void {
  if (!(confidence > 0 && confidence < 1)) {
    throw new RangeError(`Confidence must be between 0 and 1, such as 0.95, not ${confidence}`);
  }
}

export function requirePaired(first: ArrayLike<unknown>, second: ArrayLike<unknown>): void {
  if (first.length !== second.length) {
    throw new RangeError(`Paired lists must be of one length, not ${first.length} and ${second.length}`);
  }
}
