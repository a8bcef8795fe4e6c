"""A folder of sources that a firmware can take as it is."""
