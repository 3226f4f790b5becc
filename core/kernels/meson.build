core_sources += files('dispatch.c')
kernel_sources += files(
  'art.c',
  'borders.c',
  'chords.c',
  'colors.c',
  'hulls.c',
  'pixels.c',
  'rows.c',
  'tents.c',
)
