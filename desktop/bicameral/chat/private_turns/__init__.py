"""The ways in which the user may take a private conversation to the cloud."""
