#include "gimp/casting.h"

#include "common/messages.h"

Casting *casting_new(Reading *reading, const Settings *settings, GError **error)
{
    g_autoptr(Casting) casting = g_new0(Casting, 1);
    casting->reading = reading_ref(reading);
    casting->settings = *settings;
    casting->color = settings->core.color;
    casting->palette = reading->palette;
    if (reading->indexed && settings->blend == BLEND_ALPHA) {
        casting->index = sps_palette_place(&casting->palette, casting->color);
        casting->color = casting->palette.colors[casting->index];
    }
    sps_settings core = settings->core;
    core.color = casting->color;
    /* The core counts it from the origin, and the artist from the frame's top as it is now. */
    core.ground_y = MAX(core.ground_y - reading->origin[1], -SPS_MAX_SIDE);
    sps_status status = sps_sheet_cast(reading->sheet, &core, &reading->destination,
                                       &casting->result, &casting->report);
    if (!check_status(status, &casting->report, error))
        return NULL;
    casting->layout = sps_result_layout(casting->result);
    if (settings->blend == BLEND_PALETTE && casting->layout->moved) {
        fail(error, _("Blending in the palette needs the frames to stay over the layers beneath. "
                      "Set “overflow” to “clip”, or “frames” to “whole”."));
        return NULL;
    }
    return g_steal_pointer(&casting);
}

void casting_free(Casting *casting)
{
    sps_result_free(casting->result);
    reading_unref(casting->reading);
    g_free(casting);
}

gboolean casting_needs_new_image(const Casting *casting)
{
    return casting->layout->moved || casting->reading->timeline ||
           (casting->report.painted && casting->settings.core.baked == SPS_BAKED_REPLACE);
}

sps_rect casting_rect(const Casting *casting)
{
    const sps_layout *layout = casting->layout;
    sps_rect area = casting->reading->area;
    return (sps_rect){area.x - layout->shift_x, area.y - layout->shift_y, layout->width,
                      layout->height};
}

double casting_opacity(const Casting *casting)
{
    return casting->settings.blend == BLEND_PALETTE ? 1 : casting->layout->opacity;
}

static gboolean shade_backdrop(const Casting *casting, const sps_view *view, GError **error)
{
    g_autoptr(Art) beneath = art_new(view->image.width, view->image.height, SPS_RGBA8, NULL, error);
    if (!beneath)
        return FALSE;
    sps_rect place = casting_rect(casting);
    sps_view_image(&(sps_view){beneath->image, view->x, view->y, view->step},
                   &casting->reading->backdrop->image, -place.x, -place.y);
    return check_status(sps_shade_backdrop(NULL, &view->image, &beneath->image, &casting->palette,
                                           casting->layout->opacity),
                        NULL, error);
}

gboolean casting_draw(const Casting *casting, const sps_view *view, guint8 alpha, GError **error)
{
    sps_color color = casting->color;
    color.a = alpha;
    sps_status status = view->step == 1 ? sps_result_draw_shadow(casting->result, color,
                                                                 &view->image, view->x, view->y)
                                        : sps_view_shadow(view, casting->result, color);
    return check_status(status, NULL, error) &&
           (casting->settings.blend == BLEND_ALPHA || shade_backdrop(casting, view, error));
}

char *casting_describe(const Casting *casting)
{
    g_autofree char *frames = describe_frames(&casting->report);
    g_autofree char *growth = describe_growth(&casting->report, casting->layout);
    if (casting_needs_new_image(casting))
        /* Translators: the frames, as in "One sprite", then how they grow. */
        return growth ? g_strdup_printf(_("%s; %s in a new image."), frames, growth)
                      : g_strdup_printf(_("%s; the result opens in a new image."), frames);
    return growth ? g_strdup_printf(_("%s; %s."), frames, growth)
                  : g_strdup_printf(_("%s."), frames);
}

GPtrArray *casting_warnings(const Casting *casting)
{
    GPtrArray *warnings = notes_new();
    for (guint i = 0; i < casting->reading->warnings->len; i++)
        add_note(warnings, "%s", (const char *)casting->reading->warnings->pdata[i]);
    add_warnings(warnings, &casting->report);
    if (casting->layout->moved && casting->report.frames == SPS_FRAMES_ATLAS)
        add_note(
            warnings,
            _("The atlas's JSON will not fit the new image. Sprite Shadow Batch writes both."));
    return warnings;
}
