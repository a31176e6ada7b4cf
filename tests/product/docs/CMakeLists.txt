troupe_compiler_pytest(docs test_examples.py)
