packages:
  - packages/*
  - apps/*
  - tools

catalog:
  commander: ^15.1.0
  csv-parse: ^7.0.3
  gettext-parser: ^10.0.4
  piscina: ^5.4.0
  saxes: ^6.0.0
  signal-exit: ^4.1.0
  unbzip2-stream: ^1.4.3
  yauzl: ^3.4.0
  zod: ^4.7.4

verifyDepsBeforeRun: install
