def lines_on(page):
    """Each line of a page's chat, as its author and its words."""
    return [" ".join(part.text for part in line.select("b, bdi, i")) for line in page.soup.select(".chat-bubble")]
