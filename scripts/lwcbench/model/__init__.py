"""The types, names and file formats that the other folders share."""
