// These tests pack the packages and install them with npm, so they need a registry and are kept out of `npm test`.
export default { test: { include: ["*.test.ts"], maxConcurrency: 2, testTimeout: 600_000, hookTimeout: 600_000 } };
