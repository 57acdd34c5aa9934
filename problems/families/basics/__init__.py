"""One normal sample, and the ideas that regression builds on."""
