"""The commands: a module for each group. Each imports heavy libraries only when it runs."""
