#ifndef PALETTE_FILE_H
#define PALETTE_FILE_H

#include "common/common.h"

/* Reads a .gpl, JASC .pal, .hex, .act or PNG palette. Errors name the file and the line. */
gboolean palette_read(const char *path, sps_palette *palette, GError **error);

#endif
