"""The command line: a thin skin on `jobs`."""
