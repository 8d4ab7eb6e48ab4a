"""Adding members from a list, and printing the cards with which they claim their accounts."""
