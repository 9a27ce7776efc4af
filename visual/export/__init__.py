"""Pictures, animations and worksheets, made without a display."""
