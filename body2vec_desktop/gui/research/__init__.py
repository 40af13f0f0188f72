"""The Research menu: the tools for repeating the paper's study."""
