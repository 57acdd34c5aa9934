"""The laws of the estimators."""
