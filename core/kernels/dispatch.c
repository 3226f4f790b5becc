#include "kernels/kernels.h"
#include "kernels/pixels.h"

const sps_kernels *sps_kernels_for(const sps_context *context)
{
#ifdef SPS_HAVE_AVX2
    /* The compiler's runtime asks CPUID and XGETBV once; asking each time costs a trap in a VM. */
    if (!context->baseline_cpu && __builtin_cpu_supports("avx2"))
        return &sps_kernels_avx2;
#endif
    (void)context;
    return &sps_kernels_baseline;
}

const sps_pixel_kernels *sps_pixel_kernels_for(const sps_context *context)
{
#ifdef SPS_HAVE_AVX2
    if (sps_kernels_for(context) == &sps_kernels_avx2)
        return &sps_pixel_kernels_avx2;
#endif
    (void)context;
    return &sps_pixel_kernels_baseline;
}
