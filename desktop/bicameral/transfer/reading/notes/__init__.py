"""Reads notes: Markdown, Org, plain prose and the exports of note apps."""
