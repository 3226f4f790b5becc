#include "kernels/kernels.h"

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
