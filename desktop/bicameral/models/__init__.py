"""Model processes, providers and downloads."""

MODEL_PROCESS_FLAG = "--model-process"  # makes our entry point run as a child process
PDF_ROLE = "pdf"  # the one such child that runs no model
