import re

import pytest
from markdown import markdown

from precall.website.markdown_extension import PrecallExtension

EXTENSIONS = ["attr_list", "md_in_html", "pymdownx.superfences", "tables"]


def same_with_and_without(text):
    def convert(*extra):
        html = markdown(text, extensions=[*EXTENSIONS, *extra])
        return re.sub(r'<span class="whole">([\d.,]+%[가-힣]+)</span>', r"\1", html).split()

    return convert(PrecallExtension()) == convert()


@pytest.mark.parametrize(
    "text",
    [
        "<div>\n<div>*a*</div>\n\n*b*\n</div>\n*c*",
        "<div markdown>\n*a*\n\n<table><tr><td>*b*</td></tr></table>\n</div>",
        "```\n<div>code</div>\n```",
        "<span>*inline*</span> text",
        "<hr>\n\n*a*",
        "<!--\n<div>hidden</div>\n-->\n\n*a*",
    ],
)
def test_awkward_markdown_means_the_same(text):
    assert same_with_and_without(text)


def test_a_percentage_keeps_its_particle():
    assert '<span class="whole">5.9%입니다</span>.' in markdown("재현율은 5.9%입니다.", extensions=[PrecallExtension()])
