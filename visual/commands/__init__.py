"""The command lines: flags, messages and exit statuses."""
