core_sources += files(
  'captions.c',
  'grid_search.c',
  'grids.c',
  'guides.c',
  'islands.c',
  'key.c',
  'likeness.c',
  'painted.c',
  'silhouette.c',
  'survey.c',
  'verdict.c',
)
