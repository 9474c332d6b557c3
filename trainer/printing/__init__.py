"""What the trainer prints and exports."""
