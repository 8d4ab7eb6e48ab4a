"""Talk at a table, among its players."""
