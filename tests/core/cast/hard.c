/* Hard edges keep thin parts in one piece, with even steps. */
#include "scene.h"

static void erase_piece(const sps_mask *mask, int32_t x, int32_t y)
{
    if (!mask_at(mask, x, y))
        return;
    fill(mask, (sps_rect){x, y, 1, 1}, 0);
    for (int i = 0; i < 9; i++)
        erase_piece(mask, x + i % 3 - 1, y + i / 3 - 1);
}

/* Counts the 8-connected pieces, checks that they are solid, and clears the shadow. */
static int count_pieces(sps_shadow shadow)
{
    const sps_mask *mask = &shadow.coverage;
    for (int32_t i = 0; i < mask->width * mask->height; i++)
        CHECK_EQUAL(mask_at(mask, i % mask->width, i / mask->width) % 255, 0);
    int pieces = 0;
    for (int32_t i = 0; i < mask->width * mask->height; i++) {
        pieces += mask_at(mask, i % mask->width, i / mask->width) != 0;
        erase_piece(mask, i % mask->width, i / mask->width);
    }
    sps_shadow_clear(&shadow);
    return pieces;
}

/* One pixel thick, from the bottom row to a point `across` and `up` from there. */
static sps_mask line_mask(int32_t across, int32_t up)
{
    sps_mask mask = new_mask(abs(across) + 1, up + 1);
    int32_t steps = abs(across) > up ? abs(across) : up;
    for (int32_t i = 0; i <= steps; i++) {
        int32_t x = (int32_t)lround((double)across * i / steps) + (across < 0 ? -across : 0);
        fill(&mask, (sps_rect){x, up - (int32_t)lround((double)up * i / steps), 1, 1}, 255);
    }
    return mask;
}

static void cast_lines(sps_body body, bool warped)
{
    for (int seed = 0; seed < 600; seed++) {
        check_seed((uint64_t)seed);
        int32_t across = random_int(-24, 24);
        sps_mask mask = line_mask(across, random_int(!across, 24));
        sps_settings settings = settings_with_edge(SPS_EDGE_HARD);
        double longest = seed % 4 ? 1.5 : SPS_MAX_REACH;
        settings.body = body;
        settings.reach_x = seed % 3 ? random_real(-longest, longest) : random_int(-4, 4) / 4.0;
        settings.reach_y = seed % 3 ? random_real(-longest, longest) : random_int(-4, 4) / 4.0;
        settings.lift = seed % 5 ? 0 : random_int(1, 9);
        settings.tilt = random_int(0, 4) / 4.0;
        settings.taper = warped && seed % 2 ? random_real(0, 4) : 1;
        settings.rotate = warped && seed % 7 ? random_real(-180, 180) : 0;
        CHECK_EQUAL(count_pieces(cast(&mask, &settings)), 1);
        free(mask.pixels);
    }
}

static void lines_hold_under_any_reach(void)
{
    cast_lines(SPS_BODY_FLAT, false);
}

static void lines_hold_when_tapered_and_turned(void)
{
    cast_lines(SPS_BODY_FLAT, true);
}

static void round_lines_hold(void)
{
    cast_lines(SPS_BODY_ROUND, false);
}

static void round_lines_hold_when_tapered_and_turned(void)
{
    cast_lines(SPS_BODY_ROUND, true);
}

/* Each row of a post's shadow is one run, which starts where the last one ended. */
static void a_post_casts_even_stairs(void)
{
    sps_mask post = box_mask(1, 48);
    for (int seed = 0; seed < 200; seed++) {
        check_seed((uint64_t)seed);
        sps_settings settings = settings_with_edge(SPS_EDGE_HARD);
        settings.reach_x = seed % 2 ? random_real(0, 3) : random_int(0, 8) / 4.0;
        settings.reach_y = seed % 2 ? random_real(0.2, 2) : random_int(1, 8) / 4.0;
        double slope = settings.reach_x / settings.reach_y;
        sps_shadow shadow = cast(&post, &settings);
        for (int32_t y = 0; y < shadow.coverage.height - 1; y++) {
            int32_t left = 0;
            int32_t length = 0;
            for (int32_t x = shadow.x + shadow.coverage.width; x >= shadow.x; x--) {
                left = shadow_at(&shadow, x, shadow.y + y) ? x : left;
                length += shadow_at(&shadow, x, shadow.y + y) != 0;
            }
            CHECK_RANGE(length, fmax(floor(slope), 1), fmax(ceil(slope), 1));
            CHECK_RANGE(left + length / 2.0 - (0.5 + slope * (y + 0.5)), -1, 1);
        }
        sps_shadow_clear(&shadow);
    }
    free(post.pixels);
}

static void auto_is_hard_for_pixel_art_alone(void)
{
    sps_settings settings = sps_settings_default();
    sps_settings smooth = settings_with_edge(SPS_EDGE_SMOOTH);
    sps_mask mask = figure_mask(255);
    fill(&mask, (sps_rect){30, 10, 2, 1}, 90);
    CHECK_EQUAL(count_pieces(cast(&mask, &settings)), 1);

    fill(&mask, (sps_rect){23, 20, 1, 18}, 90);
    sps_shadow chosen = cast(&mask, &settings);
    sps_shadow wanted = cast(&mask, &smooth);
    CHECK_EQUAL(difference(&chosen, 0, 0, &wanted), 0);
    sps_shadow_clear(&chosen);
    sps_shadow_clear(&wanted);
    free(mask.pixels);
}

CHECK_MAIN(CASE(lines_hold_under_any_reach), CASE(lines_hold_when_tapered_and_turned),
           CASE(round_lines_hold), CASE(round_lines_hold_when_tapered_and_turned),
           CASE(a_post_casts_even_stairs), CASE(auto_is_hard_for_pixel_art_alone))
