glib = dependency('glib-2.0')
timing_dep = declare_dependency(
  link_with: static_library(
    'timing',
    'meter.c',
    'shared_art.c',
    'threads.c',
    'timing.c',
    '../../plugin/common/context.c',
    '../../plugin/common/memory.c',
    include_directories: '../../plugin',
    c_args: '-D_DEFAULT_SOURCE',
    dependencies: [core_dep, glib, dependency('libpng')],
  ),
  include_directories: '.',
  dependencies: [core_dep, glib],
)

subdir('batch')
subdir('cast')
subdir('draw')
subdir('gimp')
subdir('sheet')
