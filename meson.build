project(
  'sprite-shadow',
  'c',
  version: '0.2.1',
  license: ['MIT', 'GPL-3.0-or-later'],
  meson_version: '>= 1.3',
  default_options: ['c_std=c11', 'warning_level=3', 'buildtype=release'],
)

cc = meson.get_compiler('c')
add_project_arguments(
  cc.get_supported_arguments(
    '-Wshadow',
    '-Wstrict-prototypes',
    '-Wmissing-prototypes',
    '-Wformat=2',
    '-Wvla',
    '-Wno-missing-field-initializers',
    '-Wno-error=deprecated-declarations',
  ),
  language: 'c',
)

subdir('core')
if get_option('plugin').disable_auto_if(meson.is_subproject()).allowed()
  subdir('plugin')
  subdir('po')
  subdir('data')
endif
if get_option('tests') and not meson.is_subproject()
  subdir('tests')
endif
