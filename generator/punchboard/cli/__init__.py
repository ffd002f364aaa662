"""The command line: options, messages and exit codes. The work itself is done in `jobs` and `targets`."""
