"""Names a wrong payout by settling the round again under plausible wrong rules."""
