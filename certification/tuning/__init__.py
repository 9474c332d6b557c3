"""Finds paytables for a target house edge."""
