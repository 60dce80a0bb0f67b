"""The settings, beside a picture of what they do."""
