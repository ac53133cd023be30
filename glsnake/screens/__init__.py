"""Every screen but the editor's."""

SCREENS = {
    "menu": "glsnake.screens.main_menu:MainMenu",
    "title": "glsnake.screens.title:Title",
    "home": "glsnake.screens.home:Home",
    "setup": "glsnake.screens.setups:Setup",
    "sprint": "glsnake.screens.setups:SprintSetup",
    "arena": "glsnake.screens.setups:ArenaSetup",
    "twists": "glsnake.screens.twist_picker:TwistPicker",
    "daily": "glsnake.screens.daily_calendar:DailyCalendar",
    "campaign": "glsnake.screens.journey:ChapterMap",
    "finale": "glsnake.screens.journey:Finale",
    "end": "glsnake.screens.end_card:EndCard",
    "gif": "glsnake.screens.filming:Filming",
    "snake": "glsnake.screens.options:Wardrobe",
    "options": "glsnake.screens.options:options",
    "keys": "glsnake.screens.rebinding:KeysMenu",
    "help": "glsnake.screens.guide:Guide",
    "levels": "glsnake.screens.levels:LevelPicker",
    "saved": "glsnake.screens.saved:SavedGames",
    "scores": "glsnake.screens.scores:Scores",
    "watch": "glsnake.screens.watch:Watch",
    "message": "glsnake.ui.menu:Message",
}
"""What `App.open` opens by name. Screens lead to one another in circles, and their files must not
import one another so; nor is a screen loaded at start-up before anyone has asked for it."""
