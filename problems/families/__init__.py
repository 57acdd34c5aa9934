"""The families of problems, one folder a topic. Each module here is found unasked."""
