"""Thin: parse a form, call a service, render."""
