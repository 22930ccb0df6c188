"""Makes the View: the one place that decides what the party can see."""
