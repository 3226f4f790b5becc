core_args = ['-DSPS_BUILDING'] + cc.get_supported_arguments(
  '-Wconversion',
  # The same bytes on every CPU. The other two change no value, but let loops vectorise.
  '-ffp-contract=off',
  '-fno-math-errno',
  '-fno-trapping-math',
)
core_public = include_directories('include')
core_includes = [core_public, include_directories('.')]
libm = cc.find_library('m', required: false)

core_sources = []
kernel_sources = []
subdir('base')
subdir('kernels')
subdir('cast')
subdir('detect')
subdir('sheet')
subdir('deliver')
subdir('edit')
subdir('palette')
subdir('sprites')

# The kernels are built once for each instruction set.
kernel_builds = {'baseline': []}
if host_machine.cpu_family() == 'x86_64' and cc.has_argument('-mavx2')
  core_args += '-DSPS_HAVE_AVX2'
  # MinGW's GCC spills AVX registers to a stack that it has not aligned.
  unaligned = host_machine.system() == 'windows' and cc.get_id() == 'gcc'
  kernel_builds += {'avx2': ['-mavx2', unaligned ? '-Wa,-muse-unaligned-vector-move' : []]}
endif
kernels = []
foreach name, flags : kernel_builds
  kernels += static_library(
    'kernels-' + name,
    kernel_sources,
    c_args: [
      core_args,
      flags,
      '-DSPS_KERNELS_NAME=sps_kernels_' + name,
      '-DSPS_PIXEL_KERNELS_NAME=sps_pixel_kernels_' + name,
    ],
    include_directories: core_includes,
    gnu_symbol_visibility: 'hidden',
  )
endforeach

core = both_libraries(
  'spriteshadow',
  core_sources,
  c_args: core_args,
  include_directories: core_includes,
  link_whole: kernels,
  dependencies: libm,
  gnu_symbol_visibility: 'hidden',
  version: meson.project_version(),
  install: true,
)
install_subdir('include', install_dir: get_option('includedir'), strip_directory: true)
import('pkgconfig').generate(core, description: 'Shadows for 2D game art')

# Static, so that the plug-in is one file that can be copied anywhere.
core_dep = declare_dependency(
  link_with: core.get_static_lib(),
  include_directories: core_public,
  dependencies: libm,
)
meson.override_dependency('spriteshadow', core_dep)
