"""Settings, clock, errors, messages and resources: what every layer may use."""
