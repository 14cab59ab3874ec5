"""The frame around the panes: window, rail, menus, banners and tray."""
