"""Tournaments: an online evening, a league over days, or an evening in the clubhouse with real cards."""
