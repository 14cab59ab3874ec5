"""The Facts, People and Review tabs."""
