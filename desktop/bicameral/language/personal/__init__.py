"""Finds personal details in a text: names, addresses, numbers and the cues to them."""
