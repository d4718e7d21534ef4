"""The Slack bot: `listeners` turn what Slack sends into questions, `pool` runs them, and `answering` replies."""
