"""Runs `body2vec measure` on rendered takes and reports its errors."""
