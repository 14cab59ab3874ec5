"""Reads other assistants' and messengers' exports of conversations."""
