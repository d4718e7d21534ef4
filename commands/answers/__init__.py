"""What each command replies."""
