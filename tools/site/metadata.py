"""What the site says about itself to browsers, crawlers and link previews."""

import json
from collections.abc import Iterator
from xml.sax.saxutils import escape, quoteattr

from tools.project import pyproject
from tools.site.brand import DESCRIPTION, NAME, NIGHT, PAPER, TITLE
from tools.site.output import integrity
from tools.site.pictures import CARDS, ICONS

MANIFEST = "manifest.webmanifest"
POLICY = (
    "default-src 'self'; script-src 'self' 'wasm-unsafe-eval' '{inline}'; "
    "img-src 'self' blob:; object-src 'none'; base-uri 'none'; form-action 'self'"
)
CARD_TEXT = "A square maze, solved in a hand-drawn amber line."


def tag(element: str, /, **attributes: object) -> str:
    pairs = (
        f"{key.replace('_', '-')}={quoteattr(str(value))}" for key, value in attributes.items()
    )
    return f"<{element} {' '.join(pairs)}>"


def authors() -> list[str]:
    """The people whom pyproject.toml names, if any."""
    return [each["name"] for each in pyproject()["project"].get("authors", []) if "name" in each]


def loading_tags(build: str, style: str, scripts: list[str], inline: str) -> Iterator[str]:
    """The policy, which governs only what follows it, and then the page's style and code.

    `inline` is the text of the one inline script that the policy lets run.
    """
    policy = POLICY.format(inline=integrity(inline.encode()))
    yield tag("meta", http_equiv="Content-Security-Policy", content=policy)
    yield tag("link", rel="stylesheet", href=style)
    yield tag("script", type="module", src=scripts[0]) + "</script>"
    yield from (tag("link", rel="modulepreload", href=script) for script in scripts[1:])
    yield tag("meta", name="build", content=build)


def describing_tags(pictures: dict[str, str], base_url: str | None) -> Iterator[str]:
    """The title, icons and link previews. Without `base_url`, no tag names the site's address."""
    yield f"<title>{escape(TITLE)}</title>"
    yield tag("meta", name="description", content=DESCRIPTION)
    for scheme, colour in (("light", PAPER), ("dark", NIGHT)):
        media = f"(prefers-color-scheme: {scheme})"
        yield tag("meta", name="theme-color", content=colour, media=media)
    yield tag("link", rel="manifest", href=MANIFEST)
    yield tag("link", rel="icon", href=pictures["favicon"], type="image/svg+xml")
    yield tag("link", rel="apple-touch-icon", href=pictures["icon-apple"])
    if base_url:
        yield tag("link", rel="canonical", href=base_url)
        yield tag("meta", property="og:url", content=base_url)

    width, height = CARDS["card-wide"]
    open_graph = {
        "type": "website",
        "site_name": NAME,
        "title": TITLE,
        "description": DESCRIPTION,
        "image": (base_url or "") + pictures["card-wide"],
        "image:width": width,
        "image:height": height,
        "image:alt": CARD_TEXT,
    }
    twitter = {
        "card": "summary_large_image",
        "title": TITLE,
        "description": DESCRIPTION,
        "image": (base_url or "") + pictures["card-twitter"],
        "image:alt": CARD_TEXT,
    }
    yield from (tag("meta", property=f"og:{key}", content=open_graph[key]) for key in open_graph)
    yield from (tag("meta", name=f"twitter:{key}", content=twitter[key]) for key in twitter)
    data = json.dumps(linked_data(base_url, authors()), separators=(",", ":"))
    yield '<script type="application/ld+json">' + data.replace("<", r"\u003c") + "</script>"


def linked_data(base_url: str | None, people: list[str]) -> dict[str, object]:
    """The site and the application, in the terms of schema.org."""
    shared: dict[str, object] = {"name": NAME, "description": DESCRIPTION, "inLanguage": "en"}
    if base_url:
        shared["url"] = base_url
    if people:
        shared["author"] = [{"@type": "Person", "name": name} for name in people]
    application = {
        "applicationCategory": "GameApplication",
        "operatingSystem": "Any",
        "browserRequirements": "Requires JavaScript and WebAssembly.",
        "offers": {"@type": "Offer", "price": "0", "priceCurrency": "USD"},
    }
    graph = [{"@type": "WebSite", **shared}, {"@type": "WebApplication", **shared, **application}]
    return {"@context": "https://schema.org", "@graph": graph}


def manifest(pictures: dict[str, str]) -> str:
    """The web app manifest. It has no `id`, which would be read from the origin, not from here."""
    purposes = {"icon-192": "any", "icon-512": "any", "icon-maskable": "maskable"}
    icons = [
        {
            "src": pictures[name],
            "sizes": f"{ICONS[name].size}x{ICONS[name].size}",
            "type": "image/png",
            "purpose": purpose,
        }
        for name, purpose in purposes.items()
    ]
    fields = {
        "name": NAME,
        "short_name": NAME,
        "description": DESCRIPTION,
        "lang": "en",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": PAPER,
        "theme_color": PAPER,
        "categories": ["games", "education"],
        "icons": icons,
    }
    return json.dumps(fields, indent=2)


def crawler_files(base_url: str | None) -> dict[str, str]:
    """robots.txt and humans.txt; and a sitemap, which can only list absolute addresses."""
    team = ", ".join(authors()) or f"{NAME} contributors"
    files = {
        "robots.txt": "User-agent: *\nAllow: /\n",
        "humans.txt": (
            f"/* TEAM */\n{team}\n\n"
            "/* THANKS */\nEeman Majumder, whose Mazeology gave the game its design\n\n"
            "/* SITE */\nPython, Pyodide, TypeScript, Geist, Lucide\nLicences: notices.txt\n"
        ),
    }
    if base_url:
        files["robots.txt"] += f"\nSitemap: {base_url}sitemap.xml\n"
        files["sitemap.xml"] = (
            '<?xml version="1.0" encoding="UTF-8"?>\n'
            '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">\n'
            f"  <url><loc>{escape(base_url)}</loc></url>\n"
            "</urlset>\n"
        )
    return files
