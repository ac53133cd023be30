"""Every screen but the editor's."""

SCREENS = {
    "menu": "glsnake.ui.screens.main_menu:MainMenu",
    "message": "glsnake.ui.menu:Message",
}
"""What `App.open` opens by name. Screens lead to one another in circles, and their files must not
import one another so; nor is a screen loaded at start-up before anyone has asked for it."""
