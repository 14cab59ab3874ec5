"""The Memories tab: its filters, its list and the detail of one memory."""
