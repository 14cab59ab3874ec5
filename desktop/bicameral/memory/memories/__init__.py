"""The memories of one hemisphere: their rows, threads and browsing."""
