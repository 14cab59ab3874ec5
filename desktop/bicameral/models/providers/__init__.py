"""Cloud models: Anthropic Messages and OpenAI-compatible servers, as raw HTTP through the gate."""
