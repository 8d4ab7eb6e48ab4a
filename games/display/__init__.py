"""What several features show: cards, melds, graphs, lists of games and the rules page."""
