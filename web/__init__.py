"""The page and the HTTP API, written against `web.port`."""
