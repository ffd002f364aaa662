"""The door: bytes from disk become located, validated values here, and nowhere else."""
