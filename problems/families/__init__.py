"""The families of problems, one file a topic. Each module here is found unasked."""
