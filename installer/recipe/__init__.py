"""How the installers are made: one bundle of Python, libraries and models, in three wrappings."""
