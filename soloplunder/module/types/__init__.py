"""The typed shape of a module. The JSON Schema and the authors' reference are made from it."""
