"""The chat language: line -> command -> reply."""
