packages:
  - packages/*
  - apps/*

catalog:
  "@types/node": ^20.19.0
  commander: ^14.0.3
  fast-check: ^4.11.1
  preact: ^11.3.0
  tsup: ^8.5.1
  typescript: 6.0.3
  undici: ^7.30.5
  vitest: ^4.1.12
  zod: ^4.6.7

engineStrict: true

overrides:
  # Later versions need Node 22.
  knip>strip-json-comments: 5.0.3

onlyBuiltDependencies:
  - esbuild

# The root keeps two dev dependencies, because npm installs them on every install from git.
# The shared tools belong to apps/dev and are hoisted so that every package can call them.
publicHoistPattern:
  - "@biomejs/biome"
  - "@changesets/cli"
  - "@types/node"
  - fast-check
  - knip
  - tsup
  - typescript
  - vitest
