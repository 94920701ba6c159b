"""Lessons, practice problems and exercises."""
