"""The whole site in one file, which either kind of database and any later version can take."""
