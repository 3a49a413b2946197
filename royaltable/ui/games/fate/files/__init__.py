"""Characters into and out of a campaign."""
