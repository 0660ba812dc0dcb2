"""Suggesting spots and planning tours."""
