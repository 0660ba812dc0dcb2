"""Cities, streets, scores and routes. Nothing here knows of chat or HTTP."""
