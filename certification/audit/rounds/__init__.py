"""What is needed to gather a log's rows into rounds."""
