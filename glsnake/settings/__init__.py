"""What a person can set, config.toml, and what is remembered from launch to launch."""
