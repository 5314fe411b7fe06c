"""Hex keys as GMs keep them: Markdown, plain lines, or a spreadsheet."""
