"""Messaging apps and phone calls. Each channel only translates; docs/channels.md has the design."""
