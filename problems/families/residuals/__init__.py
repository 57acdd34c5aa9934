"""Residuals and the checks made with them."""
