"""The one way in for every source: route, tag, extract, store."""
