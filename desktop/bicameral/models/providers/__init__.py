"""Cloud models: Anthropic Messages, Chat Completions and Responses, as HTTP through the gate."""
