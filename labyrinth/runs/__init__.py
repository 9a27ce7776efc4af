"""The steps that an algorithm reports, and the recording that can seek through them."""
