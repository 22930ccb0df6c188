"""The one rule shape at work: which rules apply, when they fire, and what they do."""
