"""What GLUT cannot tell or do, a file for each system. Start reading at base.py."""
