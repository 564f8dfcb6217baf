import pytest

from precall.website.plain_css import plain_css

OLD = "@supports not (color: light-dark(red, red))"


@pytest.mark.parametrize(
    ("written", "plain"),
    [
        (".a { top: 0; > b, &:hover { top: 1px } }", ".a { top: 0; } .a > b, .a:hover { top: 1px; }"),
        (".a, .b { i:is(.c, .d) { top: 0 } }", ":is(.a, .b) i:is(.c, .d) { top: 0; }"),
        (".a b { .js & { top: 0 } }", ".js :is(.a b) { top: 0; }"),
        (".a { @media print { top: 0; b { top: 1px } } }", "@media print { .a { top: 0; } .a b { top: 1px; } }"),
        ("a { mask: none !important }", "a { -webkit-mask: none !important; mask: none !important; }"),
        ('a::after { content: "/" / "" }', 'a::after { content: "/"; content: "/" / ""; }'),
        (
            "a { --x: light-dark(rgb(1, 2, 3), #000) }",
            f"a {{ --x: light-dark(rgb(1, 2, 3), #000); }} {OLD} {{ a {{ --x: rgb(1, 2, 3); }} }}",
        ),
        ('a[b="/*,&*/"] { top: 0 } /* why */', 'a[b="/*,&*/"] { top: 0; }'),
        ("@keyframes k { to { top: 0 } }", "@keyframes k { to { top: 0 } }"),
        ("a { nonsense; top: 0", "a { top: 0; }"),
    ],
)
def test_an_old_browser_gets_the_same_rules_in_words_that_it_knows(written, plain):
    assert plain_css(written).replace("\n", " ") == plain
