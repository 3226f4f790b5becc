core_sources += files(
  'blend.c',
  'entries.c',
  'indexed.c',
  'move.c',
  'parts.c',
  'picture.c',
  'true_color.c',
)
