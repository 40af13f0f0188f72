"""The dialogs that change the library."""
