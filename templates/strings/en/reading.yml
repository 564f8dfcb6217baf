error:
  rule_without_scores:
    cause: "{rule} sets a threshold, and predicted labels have none."
    cure: Leave it out, or give scores with {score_option}.
  too_many_groups:
    cause: "'{column}' is over the limit of {limit} groups."
    cure: Give {by_option} a column such as a line, a month or a fold, not ids or times.
  output_is_input:
    cause: The predictions are read from here.
    cure: Give --out another place. Nothing was written.
  cannot_write:
    cause: "Writing failed: {reason}."
    cure: Check the path, its permissions and the free space.
