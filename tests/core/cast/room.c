/* The room around a silhouette: how much a shadow may need, and that spare room does not count. */
#include "scene.h"

enum {
    SEEDS = 1500,
    DITHER_PERIOD = 8,
};

static void the_promised_room_holds_the_shadow(void)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        check_seed(seed);
        sps_mask mask = random_mask(seed % 4 ? 24 : 90);
        sps_settings settings = random_settings();
        sps_shadow shadow = {0};
        sps_status status = sps_cast(NULL, &mask, &settings, &shadow);
        CHECK(status == SPS_OK || status == SPS_ERROR_BLURRED_AWAY);
        sps_rect room = sps_shadow_room(mask.width, mask.height, &settings);
        sps_rect all = sps_rect_union(sps_rect_union(room, shadow_rect(&shadow)),
                                      (sps_rect){0, 0, mask.width, mask.height});
        CHECK(all.width == room.width && all.height == room.height);
        sps_shadow_clear(&shadow);
        free(mask.pixels);
    }
}

static void the_classic_shadow_asks_for_little_more_than_it_takes(void)
{
    sps_settings settings = sps_settings_default();
    sps_rect room = sps_shadow_room(400, 400, &settings);
    CHECK_RANGE(room.width, 600, 640);
    CHECK_RANGE(room.height, 400, 440);
}

static sps_mask padded(const sps_mask *mask, int32_t left, int32_t top)
{
    int32_t width = left + mask->width + random_int(0, 40);
    sps_mask larger = new_mask(width, top + mask->height + random_int(0, 40));
    sps_image from = sps_mask_as_image(mask);
    sps_image to = sps_mask_as_image(&larger);
    sps_image_copy(&to, left, top, &from, SPS_FLIP_NONE);
    return larger;
}

static void padding_changes_no_byte(void)
{
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        check_seed(seed);
        sps_mask tight = random_mask(24);
        sps_settings settings = random_settings();
        /* A dither pattern is fixed to the frame. */
        int32_t unit = settings.edge == SPS_EDGE_DITHER ? DITHER_PERIOD : 1;
        int32_t left = unit * random_int(0, 40 / unit);
        int32_t top = unit * random_int(0, 40 / unit);
        sps_mask loose = padded(&tight, left, top);
        sps_shadow a = {0};
        sps_shadow b = {0};
        sps_status status = sps_cast(NULL, &tight, &settings, &a);
        settings.ground_y += top;
        CHECK_EQUAL(sps_cast(NULL, &loose, &settings, &b), status);
        CHECK_EQUAL(difference(&a, left, top, &b), 0);
        sps_shadow_clear(&a);
        sps_shadow_clear(&b);
        free(tight.pixels);
        free(loose.pixels);
    }
}

CHECK_MAIN(CASE(the_promised_room_holds_the_shadow),
           CASE(the_classic_shadow_asks_for_little_more_than_it_takes),
           CASE(padding_changes_no_byte))
