name: Release

on:
  workflow_run:
    workflows: [Test]
    branches: [main]
    types: [completed]

concurrency: release

permissions:
  contents: write
  pull-requests: write

jobs:
  release:
    if: github.event.workflow_run.conclusion == 'success' && github.event.workflow_run.event == 'push'
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with:
          node-version: lts/*
          package-manager-cache: false
      - run: npm run build
      # Opens a pull request that versions the changed packages, and publishes them once it is merged.
      - uses: changesets/action@v1
        with:
          version: npm run changeset -- version
          publish: npm run release
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}
