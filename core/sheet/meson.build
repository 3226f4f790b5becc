core_sources += files(
  'frames.c',
  'ground.c',
  'layout.c',
  'pack.c',
  'poses.c',
  'repeat.c',
  'result.c',
  'sheet.c',
)
