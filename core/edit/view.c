/* Work follows the view's size, not the art's. */
#include "spriteshadow/edit.h"

#include "base/colors.h"
#include "deliver/blend.h"
#include "sheet/sheet.h"

static bool is_view(const sps_view *view)
{
    return view && sps_image_check(&view->image) == SPS_OK && view->image.pixel_size == SPS_RGBA8 &&
           view->step >= 1 && view->step <= SPS_MAX_SIDE;
}

/* The first of the view's columns or rows that shows `place` or what lies after it. */
static int32_t first_showing(const sps_view *view, int32_t origin, int32_t place, int32_t count)
{
    return sps_ceil(sps_fclamp(((double)place - origin) / view->step, 0, count));
}

/* The view's pixels that show a part of `rect`. */
static sps_rect showing(const sps_view *view, sps_rect rect)
{
    int32_t x = first_showing(view, view->x, rect.x, view->image.width);
    int32_t y = first_showing(view, view->y, rect.y, view->image.height);
    return (sps_rect){x, y,
                      first_showing(view, view->x, sps_rect_right(rect), view->image.width) - x,
                      first_showing(view, view->y, sps_rect_bottom(rect), view->image.height) - y};
}

static sps_color *view_at(const sps_view *view, int32_t i, int32_t j)
{
    return (sps_color *)sps_image_at(&view->image, i, j);
}

sps_status sps_view_image(const sps_view *view, const sps_image *source, int32_t x, int32_t y)
{
    if (!is_view(view) || sps_image_check_colors(source) != SPS_OK)
        return SPS_ERROR_ARGUMENT;
    sps_rect part = showing(view, (sps_rect){x, y, source->width, source->height});
    for (int32_t j = part.y; j < sps_rect_bottom(part); j++)
        for (int32_t i = part.x; i < sps_rect_right(part); i++) {
            sps_color color =
                sps_image_color(source, view->x + i * view->step - x, view->y + j * view->step - y);
            if (color.a)
                *view_at(view, i, j) = sps_color_over(color, *view_at(view, i, j));
        }
    return SPS_OK;
}

/* `frame` says where the pixels are stored, and `place` where they go, upright. */
static void view_frame(const sps_view *view, const sps_result *result, const sps_frame *frame,
                       sps_rect place)
{
    const sps_sheet *sheet = result->sheet;
    bool hides_painted = sheet->painted.pixels && result->settings.baked == SPS_BAKED_REPLACE;
    sps_rect part = showing(view, place);
    for (int32_t j = part.y; j < sps_rect_bottom(part); j++)
        for (int32_t i = part.x; i < sps_rect_right(part); i++) {
            int32_t across = view->x + i * view->step - place.x;
            int32_t down = view->y + j * view->step - place.y;
            int32_t x = frame->rect.x + (frame->rotated ? place.height - 1 - down : across);
            int32_t y = frame->rect.y + (frame->rotated ? across : down);
            sps_color color = sps_image_color(&sheet->image, x, y);
            if (!color.a || (hides_painted && sps_mask_row(&sheet->painted, y)[x]) ||
                (sheet->report.keyed &&
                 sps_color_distance(color, sheet->report.key) <= sheet->key_tolerance))
                continue;
            *view_at(view, i, j) = sps_color_over(color, *view_at(view, i, j));
        }
}

sps_status sps_view_sprites(const sps_view *view, const sps_result *result)
{
    if (!is_view(view) || !result)
        return SPS_ERROR_ARGUMENT;
    const sps_layout *layout = &result->layout;
    sps_frame whole = {.rect = {0, 0, result->sheet->image.width, result->sheet->image.height}};
    if (!layout->moved)
        view_frame(view, result, &whole,
                   sps_rect_moved(whole.rect, layout->shift_x, layout->shift_y));
    for (size_t i = 0; layout->moved && i < layout->count; i++)
        view_frame(view, result, &result->sheet->frames[i], sps_result_sprite_rect(result, i));
    return SPS_OK;
}

sps_status sps_view_shadow(const sps_view *view, const sps_result *result, sps_color color)
{
    if (!is_view(view) || !result)
        return SPS_ERROR_ARGUMENT;
    sps_image_fill(&view->image, &(sps_color){color.r, color.g, color.b, 0});
    for (size_t frame = 0; frame < result->layout.count; frame++) {
        const sps_shadow *shadow = &result->casts[frame].shadow;
        sps_rect part = showing(view, sps_shadow_rect(shadow));
        for (int32_t j = part.y; part.width && j < sps_rect_bottom(part); j++) {
            const uint8_t *row =
                sps_mask_row(&shadow->coverage, view->y + j * view->step - shadow->y);
            sps_color *out = view_at(view, 0, j);
            for (int32_t i = part.x; i < sps_rect_right(part); i++)
                out[i].a = (uint8_t)sps_max(
                    out[i].a, sps_scale_byte(row[view->x + i * view->step - shadow->x], color.a));
        }
    }
    return SPS_OK;
}
