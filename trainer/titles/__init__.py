"""What each topic, kind of question and kind of mistake is called. Any title may be reworded."""
