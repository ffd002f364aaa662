"""Random SVG from a seed: mostly valid and flat, with a slip or an unusual value here and there."""

import random

COLORS = [
    *("red", "Teal", "#08f", "#1a7f37", "#C0392B80", "#f808", "none", "transparent", "inherit", "currentColor"),
    *("rgb(46, 139, 87)", "rgb(46 139 87 / 50%)", "rgb(10%, 60%, 90%)", "rgba(0,0,200,.5)", "hsl(30, 90%, 50%)"),
    *("hsl(200deg 80% 40%)", "oklch(0.6 0.15 40)", "color(display-p3 0.3 0.5 0.4)", "rebeccapurple", "black"),
]
# For each property, its ordinary values and its odd ones.
PROPERTIES = {
    "fill": (COLORS, ["", "bluish", "#12", "url(#nothing)", "url(#nothing) red", "rgb(1,2)", "context-fill"]),
    "stroke": (COLORS, ["bluish", "url(#nothing) green"]),
    "color": (["orange", "#36c", "inherit"], ["none", "currentColor"]),
    "fill-rule": (["evenodd", "nonzero", "inherit"], ["EvenOdd", "other"]),
    "opacity": (["1", ".6", "40%"], ["0", "2", "-1", "inherit", "1px", "half"]),
    "fill-opacity": (["1", "0.5", "30%", "inherit"], ["0", "7", "1mm"]),
    "stroke-opacity": (["1", "0.5", "70%"], ["0", "-2"]),
    "stroke-width": (["3", "5px", "1mm", "4%", "6pt", "inherit"], ["0", "-3", ".3em", "3 px", "1e1", "3vw"]),
    "stroke-linecap": (["butt", "round", "square", "inherit"], ["pointed"]),
    "stroke-linejoin": (["miter", "round", "bevel"], ["arcs", "miter-clip"]),
    "stroke-miterlimit": (["1", "2", "4", "12"], ["0.5", "5mm", "-1"]),
    "stroke-dasharray": (["none", "9", "12 6", "10,8,14", "9% 2mm", "0 0 9 9"], ["0 12", "0", "9 -3", "8,,8", "1em"]),
    "stroke-dashoffset": (["0"], ["5", "-5", "10%"]),
    "paint-order": (["normal", "stroke", "markers stroke", "fill stroke"], ["stroke stroke", "other", "normal stroke"]),
    "visibility": (["visible", "hidden", "inherit"], ["collapse", "gone"]),
    "display": (["inline", "block", "inline", "none"], ["inherit", "contents"]),
    "font-size": (["12px"], ["30"]),
    "vector-effect": (["none"], ["non-scaling-stroke"]),
}
ASPECTS = ["xMidYMid", "none", "xMinYMax", "xMaxYMin slice", "xMidYMid slice", "xMaxYMax meet"]
VERBS = {"M": 2, "L": 2, "H": 1, "V": 1, "C": 6, "S": 4, "Q": 4, "T": 2, "A": 7, "Z": 0}


class Generator(random.Random):
    """Shapes lie in a square of 100, which a group scales to the canvas."""

    def usually(self, ordinary, odd):
        return self.choice(odd if self.random() < 0.025 else ordinary)

    def number(self, low=5, high=95):
        value = self.uniform(low, high)
        return self.choice([f"{value:.0f}", f"{value:.2f}", f"{value / 10:.2f}e1", f"{value:+.1f}"])

    def length(self, low=5, high=95):
        value = self.uniform(low, high)
        ordinary = [self.number(low, high)] * 6 + [f"{value:.1f}%", f"{value:.0f}px", f"{value / 96:.3f}in"]
        return self.usually(ordinary, ["0", f"-{value:.0f}", f"{value / 16:.1f}em", f"{value:.0f}vw", "auto", ""])

    def path(self):
        steps = []
        for index in range(self.randint(2, 7)):
            verb = self.choice(list(VERBS)) if index else self.usually("M", "L")
            is_relative = index and self.random() < 0.5
            values = []
            for _ in range(self.choice([1, 1, 2]) if VERBS[verb] else 0):
                step = [self.number(-30, 30) if is_relative else self.number() for _ in range(VERBS[verb])]
                if verb == "A":
                    radii = [self.usually([self.number(15, 40)], ["0", "-20"]) for _ in "xy"]
                    flags = self.usually(["0 0 ", "0,1,", "1 0 ", "11", "01"], ["2 0 ", "-1 0 "])
                    step = [*radii, self.number(-180, 180), flags + step[5], step[6]]
                values += step
            text = self.usually([" ", ",", " , ", "\n"], [",,", ";"]).join(self.usually([values], [values[1:]]))
            steps.append((verb.lower() if is_relative else verb) + text.replace(" -", self.choice([" -", "-"])))
        return self.choice(["", " "]).join(steps) + self.usually([""], ["x", "M9 9h0", "M50 50z", "L"])

    def transform(self):
        n = self.number
        ordinary = [
            *(f"translate({n(-20, 20)})", f"translate({n(-20, 20)},{n(-20, 20)})", "scale(.8)", "scale(1.2 .7)"),
            *(f"rotate({n(-20, 20)})", f"rotate ( {n(0, 360)} 50,50 )", f"skewX({n(-25, 25)})", f"skewY({n(-25, 25)})"),
            *("matrix(-1 0 0 1 100 0)", "matrix(.9.2-.2.9 9 0)"),
        ]
        odd = ["", "none", "scale(0)", "rotate(9deg)", "rotate(9 50)", "translate(9%)", "Scale(2)", "scale(2", "x"]
        return self.choice([" ", ",", ""]).join(self.usually(ordinary, odd) for _ in range(self.randint(1, 2)))

    def attributes(self, names):
        attributes, style = {}, []
        for name in names:
            value = self.usually(*PROPERTIES[name])
            if self.random() < 0.7:
                attributes[name] = value
            else:
                style.append(self.choice(["{}:{}", " {} : {} ", "{}:{} !important", "/**/{}:{}"]).format(name, value))
        attributes["style"] = ";".join(style)
        if self.random() < 0.3:
            attributes["transform"] = self.transform()
        if self.random() < 0.2:
            attributes["class"] = self.choice(["a", "b", "a b"])
        return attributes

    def element(self, depth):
        size, points = {"low": 10, "high": 45}, " ".join(self.number() for _ in range(self.usually([6, 8], [2, 7])))
        corners = {name: self.length(0, 25) for name in self.sample(["rx", "ry"], self.randint(0, 2))}
        sides = {"width": self.length(20, 60), "height": self.length(20, 60)}
        shapes = {
            "path": {"d": self.path()},
            "rect": {"x": self.length(0, 50), "y": self.length(0, 50), **sides, **corners},
            "circle": {"cx": self.length(), "cy": self.length(), "r": self.length(**size)},
            "ellipse": {"cx": self.length(), "cy": self.length(), "rx": self.length(**size), "ry": self.length(**size)},
            "line": {name: self.length() for name in ("x1", "y1", "x2", "y2")},
            "polyline": {"points": points},
            "polygon": {"points": points},
            "use": {"href": self.usually(["#spare"], ["#nothing", "#all"]), "x": self.length(0, 40)},
        }
        tag = self.usually([*shapes, "path", "path", *["g"] * 3 * (depth < 3)], ["svg", "a", "switch", "defs"])
        names = ["fill", "stroke", "stroke-width", *self.sample(list(PROPERTIES), self.randint(0, 4))]
        own = shapes.get(tag, {}) | self.attributes([name for name in names if self.random() < 0.8])
        children = [] if tag in shapes else [self.element(depth + 1) for _ in range(self.randint(1, 2))]
        return _tag(tag, own, "".join(children))

    def svg(self):
        side, (x, y) = self.choice([100, 100, 100, 1, 24, 30_000]), self.choice([(0, 0), (0, 0), (-0.25, 0.5)])
        root = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": f"{x * side} {y * side} {side} {side}"}
        root |= self.choice([{}, {"width": "40mm"}, {"width": "100%"}, {"width": 200, "height": 100}])
        root |= {"preserveAspectRatio": self.usually(ASPECTS, ["defer none", "middle"]), "stroke-width": 3}
        body = "".join(self.element(0) for _ in range(self.randint(1, 3)))
        if side != 100:
            body = body.replace("%", "").replace("vw", "")
        placing = {"id": "all", "transform": f"translate({x * side} {y * side}) scale({side / 100})"}
        sheet = self.choice(
            ["", ".a{fill:gold}.b,circle{stroke:navy;fill:#c6c}", "g>.a{fill:gold}"][: self.randint(1, 3)]
        )
        spare = '<defs><path id="spare" d="M5 20h40L25 60z"/></defs>'
        return _tag("svg", root, f"<style>{sheet}</style>{spare}{_tag('g', placing, body)}")


def _tag(name, attributes, body):
    return "<{} {}>{}</{}>".format(name, " ".join(f'{key}="{value}"' for key, value in attributes.items()), body, name)
