core_sources += files('dispatch.c')
kernel_sources += files('pixels.c', 'rows.c')
