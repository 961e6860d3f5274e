"""What the page talks to: one game for each mode, the save, and the message handler."""
