core_sources += files('nearest.c')
