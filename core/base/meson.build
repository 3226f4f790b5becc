core_sources += files('memory.c', 'orient.c', 'parallel.c', 'settings.c', 'status.c', 'views.c')
