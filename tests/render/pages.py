"""Reading a page back, and text that would be markup if it were let through."""

from html.parser import HTMLParser

MARKUP = [
    *"*_`\\|#<>&[]()!~$-+=:.\"' \n",
    *("**", "```", "    ", "\n\n", "1.", "---", "&amp;", "&#35;", "amp;", "a", "椿", "\u3000"),
    *("<b>", "</td>", "<!--", "[a](b)", "![a](b)", "<http://a.b>", "<script>", "{title}"),
]


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.elements = []
        self.texts = []
        self.feed(html)
        self.close()

    def handle_starttag(self, tag, attrs):
        self.elements.append((tag, dict(attrs)))

    def handle_data(self, data):
        if self.lasttag != "style":
            self.texts.append(data)

    @property
    def tags(self):
        return [tag for tag, _ in self.elements]

    @property
    def text(self):
        return "".join(self.texts)

    def find(self, wanted):
        return [attrs for tag, attrs in self.elements if tag == wanted]
