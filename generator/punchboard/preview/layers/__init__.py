"""The editor's view of a piece's layers, and the changes that it makes to them."""
