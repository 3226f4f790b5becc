/* Picks, for each table of kernels, the fastest build that the CPU and the context allow. */
#include "kernels/art.h"
#include "kernels/borders.h"
#include "kernels/chords.h"
#include "kernels/colors.h"
#include "kernels/hulls.h"
#include "kernels/pixels.h"
#include "kernels/rows.h"
#include "kernels/tents.h"

#ifdef SPS_HAVE_AVX2
/* The compiler's runtime asks CPUID and XGETBV once; asking each time costs a trap in a VM. */
#define FASTEST(context, table)                                                                    \
    (!(context)->baseline_cpu && __builtin_cpu_supports("avx2") ? &table##_avx2 : &table##_baseline)
#else
#define FASTEST(context, table) ((void)(context), &table##_baseline)
#endif

const sps_art_kernels *sps_art_kernels_for(const sps_context *context)
{
    return FASTEST(context, sps_art_kernels);
}

const sps_border_kernels *sps_border_kernels_for(const sps_context *context)
{
    return FASTEST(context, sps_border_kernels);
}

const sps_chord_kernels *sps_chord_kernels_for(const sps_context *context)
{
    return FASTEST(context, sps_chord_kernels);
}

const sps_color_kernels *sps_color_kernels_for(const sps_context *context)
{
    return FASTEST(context, sps_color_kernels);
}

const sps_hull_kernels *sps_hull_kernels_for(const sps_context *context)
{
    return FASTEST(context, sps_hull_kernels);
}

const sps_pixel_kernels *sps_pixel_kernels_for(const sps_context *context)
{
    return FASTEST(context, sps_pixel_kernels);
}

const sps_row_kernels *sps_row_kernels_for(const sps_context *context)
{
    return FASTEST(context, sps_row_kernels);
}

const sps_tent_kernels *sps_tent_kernels_for(const sps_context *context)
{
    return FASTEST(context, sps_tent_kernels);
}
