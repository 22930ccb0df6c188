"""Play in watches: journeys, exploring, resting and getting lost."""
