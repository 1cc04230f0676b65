"""Version 1 of the environments. Each class extends its counterpart of version 0."""
