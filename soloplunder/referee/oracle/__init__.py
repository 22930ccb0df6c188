"""Questions to the referee: the oracle, dice and tables, `why` and hints."""
