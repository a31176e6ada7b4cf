"""`troupe dev`: builds a game as a module, runs it in a host, and gives the host each edit."""
