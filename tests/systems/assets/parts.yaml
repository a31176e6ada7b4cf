game: { name: parts, start_level: only }
assets:
  a_texture: { texture: junk.txt }
  b_model: { model: junk.txt }
  c_font: { font: junk.txt }
cues:
  beep: { wave: sine }
  noise: { file: junk.txt }
levels:
  only: { mode: GameMode }
