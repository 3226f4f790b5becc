foreach name : ['draw', 'sets', 'shadow']
  test(
    'sprites-' + name,
    executable('test-' + name, name + '.c', 'naive.c', dependencies: samples_dep),
    protocol: 'tap',
    suite: 'core',
  )
endforeach
