"""What the party runs into, and the ways to be rid of it short of a fight."""
