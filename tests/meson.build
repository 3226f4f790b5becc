subdir('core')
if get_option('bench')
  subdir('bench')
endif
