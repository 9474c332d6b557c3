"""Results as JSON: plain functions that give dicts, for any front end. They print nothing."""
