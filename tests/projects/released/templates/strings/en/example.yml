summary: "{fn} of {positives} slipped past us."
