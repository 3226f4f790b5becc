scene = static_library('scene', 'scene.c', dependencies: check_dep)
foreach topic : [
  'blur',
  'coverage',
  'ground',
  'hard',
  'limits',
  'room',
  'round',
  'same',
  'styles',
  'sun',
]
  test(
    'cast-' + topic,
    executable('test-' + topic, topic + '.c', link_with: scene, dependencies: check_dep),
    protocol: 'tap',
    suite: 'core',
  )
endforeach
