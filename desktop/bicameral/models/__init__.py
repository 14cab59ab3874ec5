"""Model processes, providers and downloads."""

MODEL_PROCESS_FLAG = "--model-process"  # makes our entry point run as a child process
