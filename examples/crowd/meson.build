# A project of its own: it sees the library only as installed.
project(
  'crowd',
  'c',
  license: 'MIT',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'],
)

executable(
  'crowd',
  'art.c',
  'main.c',
  'scene.c',
  dependencies: [
    dependency('spriteshadow', method: 'pkg-config'),
    dependency('sdl2', include_type: 'system'),
    meson.get_compiler('c').find_library('m', required: false),
  ],
)
