core_sources += files('prepare.c', 'room.c', 'view.c')
