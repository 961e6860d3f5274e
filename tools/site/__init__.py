"""The steps that make the site."""
