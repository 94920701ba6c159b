"""The translations: a gettext file for each language but English."""
