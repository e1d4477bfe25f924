"""The site's response headers, the same in the cloud and on one machine."""

SECURITY_HEADERS = {
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "no-referrer",
    "Cross-Origin-Opener-Policy": "same-origin",
}

HASHED_FOLDER = "assets"
PICTURES = (".png", ".svg", ".jpg")


def content_security_policy(socket_origin: str) -> str:
    """Safari doesn't count the page's own socket as 'self', so its origin is named.

    The page has a second policy, which allows only its own inline script and stylesheet, by their hashes. Here
    the hashes would reach CloudFront before or after the page that they belong to, and block it meanwhile.
    """
    return (
        "default-src 'none'; script-src 'self' 'unsafe-inline'; style-src 'self' 'unsafe-inline'; "
        f"img-src 'self' data:; font-src 'self'; connect-src 'self' {socket_origin}; manifest-src 'self'; "
        "worker-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
    )


def cache_control(path: str) -> str:
    """The icons are kept for a month: a phone would otherwise ask for them at each page and each notification."""
    if path.startswith(f"{HASHED_FOLDER}/"):
        return "public, max-age=31536000, immutable"
    return "public, max-age=2592000" if path.endswith(PICTURES) else "no-cache"
