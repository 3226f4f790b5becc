core_sources += files('build.c', 'open.c')
