"""This package does the exact calculation with numpy, which the launch avoids importing."""
