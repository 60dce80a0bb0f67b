"""This package shows the settings beside a picture of what they do."""
