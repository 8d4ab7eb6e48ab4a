"""What the table's templates get. They never get a deal or its rows."""
