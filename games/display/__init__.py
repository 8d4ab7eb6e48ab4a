"""Turns a game into what a page shows. Templates get these objects, and never a deal or its rows."""
