"""Chien Bleu at the table."""
