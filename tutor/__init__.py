"""The app: commands, screens, saved progress and printing."""
