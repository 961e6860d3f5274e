"""The local HTTP service. Only `app` and `server` need the extra `serve`."""
