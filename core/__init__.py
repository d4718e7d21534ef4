"""The engine. It knows nothing of chat, terminals or Slack."""

import logging

logging.getLogger("catchwords").addHandler(logging.NullHandler())  # a front end decides where faults are logged
