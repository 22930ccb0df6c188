"""Rulings on sensible acts that the module's author gave no rule for."""
