"""Every screen but the editor's."""

SCREENS = {
    "menu": "glsnake.ui.screens.main_menu:MainMenu",
    "title": "glsnake.ui.screens.title:Title",
    "home": "glsnake.ui.screens.home:Home",
    "setup": "glsnake.ui.screens.setups:Setup",
    "sprint": "glsnake.ui.screens.setups:SprintSetup",
    "arena": "glsnake.ui.screens.setups:ArenaSetup",
    "twists": "glsnake.ui.screens.twist_picker:TwistPicker",
    "daily": "glsnake.ui.screens.daily_calendar:DailyCalendar",
    "campaign": "glsnake.ui.screens.journey:ChapterMap",
    "finale": "glsnake.ui.screens.journey:Finale",
    "end": "glsnake.ui.screens.end_card:EndCard",
    "gif": "glsnake.ui.screens.filming:Filming",
    "snake": "glsnake.ui.screens.options:Wardrobe",
    "options": "glsnake.ui.screens.options:options",
    "keys": "glsnake.ui.screens.rebinding:KeysMenu",
    "help": "glsnake.ui.screens.guide:Guide",
    "levels": "glsnake.ui.screens.levels:LevelPicker",
    "saved": "glsnake.ui.screens.saved:SavedGames",
    "scores": "glsnake.ui.screens.scores:Scores",
    "watch": "glsnake.ui.screens.watch:Watch",
    "message": "glsnake.ui.menu:Message",
}
"""What `App.open` opens by name. Screens lead to one another in circles, and their files must not
import one another so; nor is a screen loaded at start-up before anyone has asked for it."""
