packages:
  - packages/*
  - packages/web/site
  - examples/*
  - cli

# Tests at the root import the packages from here. The root cannot list them as `workspace:*`, because npm installs its
# dependencies before it runs `npx git+...`, and does not know that protocol.
publicHoistPattern:
  - "@skitter/*"

shellEmulator: true
verifyDepsBeforeRun: install
