- id: incmap-lint
  name: Check the include rules
  description: Checks the rules in .incmap.toml. It needs incmap-cli on the PATH.
  entry: incmap-cli lint .
  language: system
  # A rule is about the whole project, and removing a file can break one.
  pass_filenames: false
  always_run: true
