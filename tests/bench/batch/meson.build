# What bench_batch.py sets beside the command.
executable(
  'png-floor',
  'png_floor.c',
  '../../../plugin/common/memory.c',
  include_directories: '../../../plugin',
  c_args: '-D_DEFAULT_SOURCE',
  dependencies: [dependency('libpng'), dependency('threads')],
)
executable('vips-peer', 'vips_peer.c', dependencies: dependency('vips', include_type: 'system'))
