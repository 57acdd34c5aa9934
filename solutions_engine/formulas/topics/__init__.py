"""The entries of the formula sheet, one file a topic. `p` is the number of coefficients fitted."""
