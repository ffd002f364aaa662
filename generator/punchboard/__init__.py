"""Print-and-play components from YAML."""

__version__ = "0.1.0"
