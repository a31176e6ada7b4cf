"""Writes data as YAML in a random mix of styles, and knows where each value lies."""

import json
import re

ENCODINGS = [("", "utf-8")] * 3 + [("\ufeff", name) for name in ("utf-8", "utf-16-le", "utf-16-be", "utf-32-le")]
LINE_ENDS = [["\n"], ["\n"], ["\r\n"], ["\r"], ["\n", "\r\n"]]
COMMENTS = ["# plain", "# é 船 🚢", "#: [not, {a value}]", '# - it\'s "here", too']


class Styled:
    def __init__(self, data, random):
        self.random = random
        self.ends = random.choice(LINE_ENDS)
        self.flow_share = random.choice([0, 0.3, 0.8])
        self.mark, self.encoding = random.choice(ENCODINGS)
        self.text, self.spans = self.mark + random.choice(["", "---" + self.ends[0]]), {}
        self._block(data, (), 0, first=True)
        if random.random() < 0.7:
            self._line(0)

    def _line(self, indent, comments=True):
        if comments and self.random.random() < 0.2:
            self.text += "  " + self.random.choice(COMMENTS)
        self.text += self.random.choice(self.ends)
        if comments and self.random.random() < 0.1:
            self.text += self.random.choice(["", *COMMENTS]) + self.random.choice(self.ends)
        self.text += " " * indent

    def _scalar(self, text):
        styles = [json.dumps(text, ensure_ascii=False)]
        if text.isprintable():
            styles.append("'" + text.replace("'", "''") + "'")
        if re.fullmatch(r"-?[\w.]([\w<>./° -]*[\w>°])?", text):
            styles += [text] * 6
        self.text += self.random.choice(styles)

    def _flow(self, value, path, indent):
        start = len(self.text)
        if isinstance(value, str):
            self._scalar(value)
        else:
            is_mapping, stacked, pad = (
                isinstance(value, dict),
                self.random.random() < 0.2,
                self.random.choice(["", " "]),
            )
            self.text += "{" if is_mapping else "["
            for number, (key, part) in enumerate(value.items() if is_mapping else enumerate(value)):
                self.text += "," * (number > 0)
                if stacked:
                    self._line(indent + 2)
                else:
                    self.text += " " if number else pad
                if is_mapping:
                    self._scalar(key)
                    self.text += ": "
                self._flow(part, (*path, key), indent + 2)
            self.text += "," * (bool(value) and self.random.random() < 0.2)
            if stacked and self.random.random() < 0.7:
                self._line(indent + 1)
            self.text += pad + ("}" if is_mapping else "]")
        self.spans[path] = (start, len(self.text))

    def _block(self, value, path, indent, first):
        for key, part in value.items() if isinstance(value, dict) else enumerate(value):
            if not first:
                self._line(indent, comments=not self.text.endswith("words"))
            first = False
            if isinstance(value, dict):
                self._scalar(key)
            self.text += ":" if isinstance(value, dict) else "-"
            self._value(part, (*path, key), indent, in_list=isinstance(value, list))

    def _value(self, value, path, indent, in_list):
        random, start = self.random, len(self.text)
        if random.random() < 0.05:
            self.text += f" &unused{start}"
        if value == "some words" and random.random() < 0.5:
            self.text += random.choice([" |-", " >-"])
            self._line(indent + 3, comments=False)
            self.text += value
        elif isinstance(value, str) or not value or random.random() < self.flow_share:
            self.text += random.choice([" ", " ", "   "])
            self._flow(value, path, indent)
            return
        elif in_list and len(self.text) == start and random.random() < 0.8:
            self.text += " "
            self._block(value, path, indent + 2, first=True)
        else:
            steps = [0, 2] if isinstance(value, list) and not in_list else [1, 2, 4]
            self._block(value, path, indent + random.choice(steps), first=False)
        self.spans[path] = (start, len(self.text))
