/* Once a casting has moved a sheet's frames, Update must look for the new ones. */
#ifndef MOVED_SHADOWS_H
#define MOVED_SHADOWS_H

#include "gimp/casting.h"

/* Describes the new frames in `memo`, whose `frames` and `selection` become new ones to free. */
gboolean memo_follow(Memo *memo, const Selection *selection, const Casting *casting,
                     GError **error);

/* The shadows that the image has already, as Body: found before its layers move, told after. */
GPtrArray *shadows_to_follow(GimpImage *image, const Casting *casting);
gboolean shadows_follow(GPtrArray *bodies, const Casting *casting, GError **error);

#endif
