"""Downloads models through the gate, and converts them into files that run."""
