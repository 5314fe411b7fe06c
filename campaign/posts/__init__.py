"""A post is built once, as blocks of plain text, and then written in a forum's markup."""
