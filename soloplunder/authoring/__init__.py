"""Tools for those who write modules: check, prove, playtest, map, generate and import."""
