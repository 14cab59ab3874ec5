from tests.support.egress import gate, ledger, lookups, providers, server, settings, vault

__all__ = ["gate", "ledger", "lookups", "providers", "server", "settings", "vault"]
