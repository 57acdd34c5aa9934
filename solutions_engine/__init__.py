"""The mathematics of simple linear regression."""
