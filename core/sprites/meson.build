core_sources += files('blit.c', 'build.c', 'draw.c', 'open.c', 'shadow.c', 'workspace.c')
