"""The gate and its ledger: the only way to the network."""
