packages:
  - packages/*
  - packages/web/site

shellEmulator: true
verifyDepsBeforeRun: install
