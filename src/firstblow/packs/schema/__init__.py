"""What a pack may say."""
