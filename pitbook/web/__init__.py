"""The classroom: the trainer on the phones of a class, served over HTTP."""
