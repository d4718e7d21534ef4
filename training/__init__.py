"""Whatever makes a shipped model. Nothing at run time imports it."""
