"""What only a desktop runs: files, picture codecs, PDF, the command line and the service."""
