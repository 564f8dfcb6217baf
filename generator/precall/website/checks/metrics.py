"""The browser can work out every metric that the calculator shows."""

import re
from collections.abc import Iterator

from precall.documents.text_file import line_of, read_text
from precall.errors import Problem
from precall.metrics import METRICS, RatioMetric
from precall.project import Templates


def check_browser_metrics(templates: Templates) -> Iterator[Problem]:
    """A ratio reaches the browser as its weights. Any other metric is code, and so is written there too."""
    for script in templates.versions("theme/scripts/metrics.js")[:1]:
        source = read_text(script)
        for name, metric in METRICS.items():
            if not isinstance(metric, RatioMetric) and not re.search(rf'^ +"?{re.escape(name)}"?\(', source, re.M):
                cause = f"The calculator cannot work out the metric '{name}'."
                cure = f"Add {name}({{ tp, fp, fn, tn }}) to `functions`, to match metrics/definitions.py."
                yield Problem(cause, cure, script, line_of("const functions", script))
