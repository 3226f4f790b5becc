core_sources += files('dispatch.c')
kernel_sources += files('rows.c')
