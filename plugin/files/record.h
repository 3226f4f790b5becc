/* A record as the data of a PNG text chunk. docs/formats.md describes it. */
#ifndef RECORD_H
#define RECORD_H

#include "files/art.h"

/* NULL if the record says nothing. */
GBytes *record_encode(const Record *record, const sps_image *image);

/* FALSE if the chunk is somebody else's. What no longer fits the image is left out. */
gboolean record_decode(const guint8 *data, gsize size, const sps_image *image, Record *record);

/* A mask as text, and back; the mask has its size, and is zeroed if the text is not such a mask. */
char *mask_encode(const sps_mask *mask);
void mask_decode(const char *text, sps_mask *mask);

/* Exactly `count` lengths, or FALSE. */
gboolean restore_lengths(GKeyFile *file, const char *group, const char *key, int *lengths,
                         gsize count);

#endif
