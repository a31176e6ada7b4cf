events:
  FocusLost:
    doc: The player has turned to another window, and all that was held has been released.
  FocusGained:
    doc: The player has come back to the game's window.
  QuitRequested:
    doc: The player has asked to close the window. The game ends with this frame unless a listener calls tr_engine_refuse_quit.
