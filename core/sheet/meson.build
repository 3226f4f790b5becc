core_sources += files(
  'animations.c',
  'frames.c',
  'ground.c',
  'layout.c',
  'lettering.c',
  'moves.c',
  'pack.c',
  'poses.c',
  'repeat.c',
  'result.c',
  'search.c',
  'sheet.c',
)
