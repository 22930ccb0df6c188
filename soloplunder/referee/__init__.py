"""Rules on Orders, giving Events and changes to the State. The only package that sees secrets."""
