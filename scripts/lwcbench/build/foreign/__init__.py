"""The guesses that fit other people's code to our interface, and say why it does not build."""
