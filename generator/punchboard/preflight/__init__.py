"""What would be hard to read or to tell apart once printed, judged from the drawn scenes."""
