"""Guards on what the site cannot do without: its database, its keys and the disk that holds them."""
