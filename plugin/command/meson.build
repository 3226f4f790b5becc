executable(
  'sprite-shadow',
  'console_loader.c',
  'help.c',
  'main.c',
  'terminal.c',
  dependencies: files_dep,
  install: true,
)

reference = executable('reference', 'reference.c', 'help.c', dependencies: files_dep)
custom_target(
  output: 'sprite-shadow.1',
  command: [reference, 'man'],
  capture: true,
  install: true,
  install_dir: get_option('mandir') / 'man1',
)
custom_target(
  output: 'sprite-shadow.bash',
  command: [reference, 'completion'],
  capture: true,
  install: true,
  install_dir: get_option('datadir') / 'bash-completion' / 'completions',
)
