import { bundlesInTests } from "./apps/dev/src/bundles-in-tests.ts";

const conditions = ["@fvb/source", "node", "import", "default"];

export default {
  plugins: [bundlesInTests],
  ssr: { resolve: { conditions } },
  test: {
    include: ["{packages,apps}/*/test/**/*.test.ts"],
    setupFiles: ["apps/dev/src/seed.ts"],
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
};
