"""A disk cache of JSON. It knows nothing of law."""
