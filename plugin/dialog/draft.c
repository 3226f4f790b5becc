#include "dialog/draft.h"

#include <math.h>

sps_settings settings_shrunk(sps_settings settings, int step)
{
    settings.blur /= step;
    settings.penumbra /= step;
    settings.lift /= step;
    settings.ground_y /= step;
    settings.drop_x /= step;
    settings.drop_y /= step;
    settings.frames = SPS_FRAMES_WHOLE;
    settings.key.mode = SPS_KEY_NONE;
    settings.overflow = SPS_OVERFLOW_AUTO;
    settings.pad.given = FALSE;
    return settings;
}

void draft_drop(Draft *draft)
{
    g_clear_pointer(&draft->result, sps_result_free);
}

void draft_clear(Draft *draft)
{
    draft_drop(draft);
    sps_sheet_free(draft->sheet);
    g_clear_pointer(&draft->art, art_free);
    g_clear_pointer(&draft->reading, reading_unref);
    *draft = (Draft){0};
}

static void shrink(Draft *draft, const Casting *casting, const sps_settings *settings, int step)
{
    sps_rect area = casting->reading->area;
    draft_clear(draft);
    draft->reading = reading_ref(casting->reading);
    draft->step = step;
    draft->art = art_new((area.width + step - 1) / step, (area.height + step - 1) / step, SPS_RGBA8,
                         NULL, NULL);
    if (!draft->art)
        return;
    sps_view_sprites(
        &(sps_view){draft->art->image, casting->layout->shift_x, casting->layout->shift_y, step},
        casting->result);
    sps_sheet_read(NULL, &(sps_source){.image = draft->art->image}, settings, &draft->sheet, NULL);
}

gboolean draft_cast(Draft *draft, const Casting *casting, const Settings *settings, int step)
{
    draft_drop(draft);
    if (step < 2 || casting->report.frames != SPS_FRAMES_WHOLE || settings->blend != BLEND_ALPHA ||
        !reading_serves(casting->reading, settings))
        return FALSE;
    sps_settings shrunk = settings_shrunk(settings->core, step);
    if (draft->reading != casting->reading || draft->step != step)
        shrink(draft, casting, &shrunk, step);
    /* As a picture, the art stays where it is and the shadow reaches past it. */
    sps_destination destination = {.canvas = {0, 0, 1, 1}, .picture = TRUE};
    if (!draft->sheet ||
        sps_sheet_cast(draft->sheet, &shrunk, &destination, &draft->result, NULL) != SPS_OK)
        return FALSE;
    draft->color = settings->core.color;
    draft->color.a = (guint8)lround(255 * sps_result_layout(draft->result)->opacity);
    return TRUE;
}

void draft_draw(const Draft *draft, const Casting *casting, const sps_view *view)
{
    sps_result_draw_shadow(draft->result, draft->color, &view->image,
                           (view->x - casting->layout->shift_x) / draft->step,
                           (view->y - casting->layout->shift_y) / draft->step);
}
