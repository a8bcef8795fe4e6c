"""From captures to metrics, places and comparisons. Nothing here knows how they were measured."""
