example = '../../../examples/crowd'
stage_dep = declare_dependency(
  sources: files(example / 'art.c', 'stage.c'),
  include_directories: example,
  dependencies: [timing_dep, dependency('sdl2', include_type: 'system'), dependency('libpng')],
)
foreach name : ['blit', 'crowd']
  executable('bench-' + name, name + '.c', dependencies: stage_dep)
endforeach
