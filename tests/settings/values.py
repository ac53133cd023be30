"""Settings in a form that can be compared."""

from glsnake.settings.config import Settings, all_settings


def values_of(settings):
    values = {setting.name: setting.value_in(settings) for setting in all_settings()}
    return values | {"game": settings.game, "keys": settings.keys, "warnings": settings.warnings}


def settings_with(**values):
    settings = Settings()
    for name, value in values.items():
        assert hasattr(settings, name)
        setattr(settings, name, value)
    return settings


def has_only(settings, **values):
    """Fails unless these are all that differ from the defaults."""
    assert values_of(settings) == values_of(settings_with(**values))
    return True
