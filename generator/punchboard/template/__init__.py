"""The template language, and the pass that lays a template out as a tree of placed layers. Start at `layer.py`."""
