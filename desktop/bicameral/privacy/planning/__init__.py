"""Works out what a move or an erase takes along. Nothing here changes a store."""
