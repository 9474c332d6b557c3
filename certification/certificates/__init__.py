"""Certificates: issuing, signing and verifying them."""
