"""Looking at, carrying and using things."""
