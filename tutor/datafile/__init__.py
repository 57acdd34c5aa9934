"""A student's data and figures as they save or type them, read into an exercise."""
