"""Adventures as authors write them: TOML in, a frozen and typed Module out."""
