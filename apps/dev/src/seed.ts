import fc from "fast-check";

fc.configureGlobal({ seed: Number(process.env.FVB_TEST_SEED ?? 20_270_102) });
