"""Every screen but the editor's. Start reading at play/screen.py."""
