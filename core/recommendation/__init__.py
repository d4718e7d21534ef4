"""Which judgements in the library are like some tags, a description or another judgement, and why."""
