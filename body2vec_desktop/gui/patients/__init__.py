"""The tab on which a clinic follows its patients."""
