common_dep = declare_dependency(
  dependencies: front_end_dep,
  link_with: static_library(
    'common',
    'common.c',
    'context.c',
    'memory.c',
    'messages.c',
    'text.c',
    dependencies: front_end_dep,
    gnu_symbol_visibility: 'hidden',
  ),
)
