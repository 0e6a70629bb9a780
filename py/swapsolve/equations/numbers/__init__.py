"""Exact real numbers, and what stands in for them where exact forms run out."""
