"""Estimating, predicting and controlling at a new x."""
