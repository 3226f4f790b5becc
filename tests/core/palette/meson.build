samples_dep = declare_dependency(
  link_with: static_library('samples', 'samples.c', dependencies: check_dep),
  include_directories: '.',
  dependencies: check_dep,
)
foreach name : ['flip', 'indexed', 'recolor', 'shade', 'swatches']
  test(
    'palette-' + name,
    executable('test-' + name, name + '.c', dependencies: samples_dep),
    protocol: 'tap',
    suite: 'core',
  )
endforeach
