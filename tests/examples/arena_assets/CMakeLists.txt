troupe_pytest(arena_assets PATH test_arena_assets.py ONCE)
