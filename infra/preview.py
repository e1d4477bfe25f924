"""The picture that a chat shows with a link to the site."""

_PICTURE = 'content="{origin}/preview.jpg"'


def with_absolute_preview(page: str, origin: str) -> str:
    """Chats follow no relative address, and the site is built before its own is known."""
    return page.replace(_PICTURE.format(origin=""), _PICTURE.format(origin=origin))
