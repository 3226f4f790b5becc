core_sources += files(
  'frames.c',
  'ground.c',
  'layout.c',
  'moves.c',
  'pack.c',
  'poses.c',
  'repeat.c',
  'result.c',
  'sheet.c',
)
