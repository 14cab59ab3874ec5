"""What holds for any language, and all that is known of those without a folder."""
