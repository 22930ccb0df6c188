"""The command line: a small file for each subcommand, importing only what that subcommand needs."""
