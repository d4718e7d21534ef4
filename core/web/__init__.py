"""Judgements from the web, by link or citation. `fetching.fetch` is the way in; a site is one file in `sites/`."""
