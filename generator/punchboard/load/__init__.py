"""Reading files: bytes become validated values that know where they were written."""
