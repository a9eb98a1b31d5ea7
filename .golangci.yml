version: "2"
linters:
  default: standard
  enable: [bodyclose, copyloopvar, errorlint, gocritic, intrange, misspell, modernize, nilerr, nolintlint, unconvert, unparam, usestdlibvars, wastedassign]
  settings:
    gocritic: {disabled-checks: [ifElseChain]}
    modernize: {disable: [stringsbuilder]}
  exclusions:
    presets: [std-error-handling]
formatters:
  enable: [gofmt]
