from tests.ui.conftest import context, on_dialog, reported, settle

__all__ = ["context", "on_dialog", "reported", "settle"]
