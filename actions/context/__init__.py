"""What a message means after the last reply. The reader sees one message, and cannot know."""
