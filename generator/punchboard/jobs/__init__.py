"""What each command does, without a terminal. A job with parts is a package, entered through its `__init__`."""
