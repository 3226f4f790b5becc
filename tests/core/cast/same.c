/* Nothing that the caller lends, and no layout in memory, changes a byte. */
#include <string.h>

#include "lent.h"
#include "scene.h"

typedef sps_status other_way(const sps_mask *mask, const sps_settings *settings,
                             sps_shadow *shadow);

/* `other` is reused throughout, so what one cast leaves in it must not show in the next. */
static void compare(int first_seed, other_way *cast_otherwise)
{
    sps_shadow other = {0};
    for (int seed = first_seed; seed < first_seed + 250; seed++) {
        check_seed((uint64_t)seed);
        sps_mask mask = random_mask(seed % 8 ? 30 : 90);
        sps_settings settings = random_settings();
        sps_shadow plain = {0};
        sps_status status = sps_cast(NULL, &mask, &settings, &plain);
        CHECK(status == SPS_OK || status == SPS_ERROR_BLURRED_AWAY);
        CHECK_EQUAL(cast_otherwise(&mask, &settings, &other), status);
        CHECK_EQUAL(difference(&plain, 0, 0, &other), 0);
        sps_shadow_clear(&plain);
        free(mask.pixels);
    }
    sps_shadow_clear(&other);
}

static sps_status on_baseline(const sps_mask *mask, const sps_settings *settings,
                              sps_shadow *shadow)
{
    return sps_cast(&(sps_context){.baseline_cpu = true}, mask, settings, shadow);
}

static sps_status in_slices(const sps_mask *mask, const sps_settings *settings, sps_shadow *shadow)
{
    sps_context context = lend_shuffled_tasks(random_int(2, 9));
    context.grain = random_int(0, 1) ? 1 : random_int(1, 2000);
    return sps_cast(&context, mask, settings, shadow);
}

static sps_status bottom_up(const sps_mask *mask, const sps_settings *settings, sps_shadow *shadow)
{
    sps_mask store = box_mask(mask->width + 3, mask->height);
    sps_mask view = {store.pixels + (store.height - 1) * store.stride + 1, mask->width,
                     mask->height, -store.stride};
    for (int32_t y = 0; y < mask->height; y++)
        memcpy(view.pixels + y * view.stride, mask->pixels + y * mask->stride, (size_t)mask->width);
    sps_status status = sps_cast(NULL, &view, settings, shadow);
    free(store.pixels);
    return status;
}

static void on_every_cpu(void)
{
    compare(0, on_baseline);
}

static void for_any_split(void)
{
    compare(1000, in_slices);
}

static void with_a_negative_stride(void)
{
    compare(2000, bottom_up);
}

CHECK_MAIN(CASE(on_every_cpu), CASE(for_any_split), CASE(with_a_negative_stride))
