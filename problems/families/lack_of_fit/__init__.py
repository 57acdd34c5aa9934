"""Pure error and lack of fit."""
