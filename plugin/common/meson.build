common_dep = declare_dependency(
  dependencies: front_end_dep,
  link_with: static_library(
    'common',
    'common.c',
    'messages.c',
    'text.c',
    'threads.c',
    dependencies: front_end_dep,
    gnu_symbol_visibility: 'hidden',
  ),
)
