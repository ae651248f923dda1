packages:
  - packages/*
  - apps/*

# esbuild's binary comes as an optional dependency, so its install script has nothing to do.
ignoredBuiltDependencies:
  - esbuild

# Builds that run side by side would race on pnpm's state file.
verifyDepsBeforeRun: false
