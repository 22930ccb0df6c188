"""Turns a bare map, imported or generated, into an adventure. `stocker.stock` does it all."""
