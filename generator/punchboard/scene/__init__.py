"""Immutable vector pictures in millimetres, with y pointing down. Every face and every sheet is one."""
