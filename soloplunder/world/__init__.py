"""The plain types that the other packages share: State, View, Orders and Events."""
