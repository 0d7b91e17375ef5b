"""Several annotators: sheets, agreement and adjudication."""
