"""Runs the stages in order, in worker processes, with progress and cancellation."""
