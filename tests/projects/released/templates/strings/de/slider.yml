meaning: At a prevalence of {prevalence}, {positives} of {total} cases are really positive. The model finds {tp} of them, and raises {fp} false alarms among the rest.
alarms: Of every {total} alarms, about {tp} {tp:is|are} real.
spoken: "{prevalence}: precision {precision}"
