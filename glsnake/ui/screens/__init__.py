"""Every screen but the editor's. They open one another by name, through `App.open`."""
