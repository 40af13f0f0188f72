"""The colours of everything that is drawn for paper. The window swaps each for one of its own."""

INK = "#1b2733"
MUTED = "#5a6876"
RULE = "#d5dce3"
FILL = "#e8eef3"
ACCENT = "#0b5f8a"
SECOND = "#b8500f"
