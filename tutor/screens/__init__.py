"""One screen a file. A screen lays out and forwards; it computes nothing."""
