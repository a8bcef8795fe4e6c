"""The figures. gallery.py defines each one, and the other modules draw them."""
