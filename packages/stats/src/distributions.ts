function normalDensity(z: number): number {
  return Math.exp((-z * z) / 2) / Math.sqrt(2 * Math.PI);
}

/**
 * The chance that a standard normal exceeds `z`, for z from 0. Abramowitz and Stegun's series 26.2.11 near the
 * centre, and their continued fraction 26.2.14 in the tail, where subtracting from a half would lose every digit.
 */
export function normalTail(z: number): number {
  if (z < 2.5) {
    let series = 0;
    for (let term = z, odd = 3; series + term > series; odd += 2) {
      series += term;
      term *= (z * z) / odd;
    }
    return 0.5 - normalDensity(z) * series;
  }
  let fraction = z;
  for (let depth = 100; depth > 0; depth--) fraction = z + depth / fraction;
  return normalDensity(z) / fraction;
}

/** The z that leaves `confidence` between -z and z: 1.96 for 0.95. The tail is convex, so Newton's method converges. */
export function criticalZ(confidence: number): number {
  const tail = (1 - confidence) / 2;
  let z = 0;
  for (let step = 1; step > 1e-12; z += step) step = (normalTail(z) - tail) / normalDensity(z);
  return z;
}

/** The chance of at most `heads` in `tosses` of a fair coin, for heads up to half. In logarithms, so no n overflows. */
export function fairCoinTail(heads: number, tosses: number): number {
  let logTerm = -tosses * Math.LN2;
  let tail = Math.exp(logTerm);
  for (let count = 1; count <= heads; count++) {
    logTerm += Math.log((tosses - count + 1) / count);
    tail += Math.exp(logTerm);
  }
  return tail;
}
