"""Estimate chances by playing many times through the real rules."""
