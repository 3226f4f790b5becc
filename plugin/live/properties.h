/* Settings as the properties of a GEGL operation. A property's id is its setting's place in the
 * table, from 1. */
#ifndef PROPERTIES_H
#define PROPERTIES_H

#include <gegl-plugin.h>

#include "settings/settings.h"

void properties_install(GObjectClass *class);
void properties_set(Settings *settings, guint id, const GValue *value);
void properties_get(const Settings *settings, guint id, GValue *value);

#endif
