"""What a host does in the browser to get the site going: the set-up page and the checklist."""
