"""The engine. It knows nothing of chat, terminals or Slack."""
