"""Streams a model's reply, runs its tool calls and checks its answer."""
