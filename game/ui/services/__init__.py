"""What the screens share, and all their slow work."""
