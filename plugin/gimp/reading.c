#include "gimp/reading.h"

#include "common/context.h"
#include "common/messages.h"
#include "common/text.h"
#include "gimp/composite.h"
#include "gimp/scenery.h"
#include "gimp/timeline.h"

/* Pixels and the sheet that was read from them, or why none was. */
typedef struct {
    sps_rect area;
    Art *art;
    sps_sheet *sheet;
    sps_report report;
    sps_status status;
    gboolean is_bare;
} Attempt;

static void attempt_clear(Attempt *attempt)
{
    sps_sheet_free(attempt->sheet);
    g_clear_pointer(&attempt->art, art_free);
    *attempt = (Attempt){0};
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Attempt, attempt_clear)

static void read_sheet(Attempt *attempt, sps_source source, const sps_settings *settings)
{
    sps_context context = core_context(gimp_get_num_processors());
    source.image = attempt->art->image;
    attempt->status =
        sps_sheet_read(&context, &source, settings, &attempt->sheet, &attempt->report);
}

/* `covered` is what the layers fill. The key is settled there, before the selection or the room
 * around them brings in transparency. */
static gboolean attempt_area(Attempt *attempt, const Body *body, sps_rect covered,
                             sps_source source, sps_settings settings, GError **error)
{
    sps_rect area = attempt->area;
    attempt->art =
        composite_read(body->image, body->layers, body_lowest(body), area, SPS_RGBA8, error);
    if (!attempt->art)
        return FALSE;
    const Selection *selection = &body->selection;
    sps_image filled =
        sps_image_crop(&attempt->art->image, (sps_rect){covered.x - area.x, covered.y - area.y,
                                                        covered.width, covered.height});
    sps_color key;
    if ((selection->mask.pixels || !sps_rect_contains(covered, area)) &&
        sps_image_key(&filled, &settings, &key))
        settings.key = (sps_key){SPS_KEY_COLOR, key};
    if (selection->mask.pixels)
        sps_image_select(&attempt->art->image, &selection->mask, selection->rect.x - area.x,
                         selection->rect.y - area.y);
    attempt->is_bare = !selection->mask.pixels && rect_equal(area, covered);
    read_sheet(attempt, source, &settings);
    return TRUE;
}

static gboolean is_laid_out(const Attempt *attempt)
{
    return attempt->status == SPS_OK && (attempt->report.frames == SPS_FRAMES_GRID ||
                                         attempt->report.frames == SPS_FRAMES_ATLAS);
}

static gboolean may_belong_to_canvas(sps_status status, const sps_report *report, sps_rect covered,
                                     sps_rect canvas)
{
    gboolean is_sprite = status == SPS_OK && report->frames == SPS_FRAMES_WHOLE;
    return !is_sprite && status != SPS_ERROR_EMPTY && !rect_equal(covered, canvas) &&
           sps_rect_contains(canvas, covered) && sps_size_fits(canvas.width, canvas.height);
}

/* A sprite is read within its layers, wherever they lie. A grid or an atlas belongs to the canvas,
 * even if its layers were cropped; failing that, to the layers. */
static gboolean read_layers(Attempt *best, const Body *body, sps_source source,
                            const sps_settings *settings, GError **error)
{
    sps_rect canvas = canvas_rect(body->image);
    sps_rect covered = composite_bounds(body->image, body->layers);
    best->area = covered;
    if (!attempt_area(best, body, covered, source, *settings, error))
        return FALSE;
    if (!may_belong_to_canvas(best->status, &best->report, covered, canvas))
        return TRUE;
    g_auto(Attempt) on_canvas = {.area = canvas};
    if (!attempt_area(&on_canvas, body, covered, source, *settings, error))
        return FALSE;
    if (is_laid_out(&on_canvas) || source.atlas_count) {
        attempt_clear(best);
        *best = on_canvas;
        on_canvas = (Attempt){0};
    }
    return TRUE;
}

static gboolean read_timeline(Attempt *attempt, const Body *body, GPtrArray *timeline,
                              const sps_settings *settings, GError **error)
{
    attempt->area = canvas_rect(body->image);
    attempt->art = timeline_read(body->image, timeline, error);
    if (attempt->art)
        read_sheet(attempt,
                   (sps_source){.stack = attempt->art->record.grid, .stack_count = timeline->len},
                   settings);
    return attempt->art != NULL;
}

/* All but its pixels. */
static gboolean describe_source(Reading *reading, const Body *body, sps_source *source,
                                GError **error)
{
    const Settings *settings = &reading->settings;
    if (body->memo) {
        source->painted.origin_x = reading->origin[0] = body->memo->origin[0];
        source->painted.origin_y = reading->origin[1] = body->memo->origin[1];
    }
    if (*settings->atlas && setting_find("atlas")->applies(settings)) {
        reading->atlas = atlas_read(settings->atlas, reading->warnings, error);
        if (!reading->atlas)
            return FALSE;
        atlas_lend(reading->atlas, source);
    } else if (body->memo && body->memo->frames) {
        source->atlas = (const sps_frame *)body->memo->frames->data;
        source->atlas_count = body->memo->frames->len;
        source->animations_guessed = TRUE;
    }
    return TRUE;
}

static gboolean adopt(Reading *reading, Attempt *attempt, GError **error)
{
    reading->area = attempt->area;
    reading->art = g_steal_pointer(&attempt->art);
    reading->sheet = g_steal_pointer(&attempt->sheet);
    reading->report = attempt->report;
    reading->status = attempt->status;
    reading->is_bare = attempt->is_bare;
    return atlas_check_status(reading->atlas, attempt->status, &attempt->report, error);
}

static gboolean read_frames(Reading *reading, const Body *body, GError **error)
{
    const sps_settings *settings = &reading->settings.core;
    sps_source source = {0};
    if (!describe_source(reading, body, &source, error))
        return FALSE;
    if (settings->frames == SPS_FRAMES_LAYERS ||
        (!source.atlas_count && !sps_has_cell_size(settings)))
        reading->timeline = timeline_find(body->image, settings->frames, body->layers);
    g_auto(Attempt) attempt = {0};
    if (!(reading->timeline ? read_timeline(&attempt, body, reading->timeline, settings, error)
                            : read_layers(&attempt, body, source, settings, error)))
        return FALSE;
    return adopt(reading, &attempt, error);
}

static sps_destination destination_of(const Reading *reading, const Body *body)
{
    sps_rect canvas = canvas_rect(body->image);

    /* GIF, like any export of an indexed image, drops partial alpha. */
    return (sps_destination){
        .solid_only =
            (reading->indexed || reading->timeline) && reading->settings.blend == BLEND_ALPHA,
        .on_top = !reading->timeline,
        .canvas = {-reading->area.x, -reading->area.y, canvas.width, canvas.height},
        .picture = scenery_fills_canvas(body),
    };
}

static gboolean read_for_palette_blend(Reading *reading, const Body *body, GError **error)
{
    if (!scenery_lies_beneath(body) || reading->timeline)
        return fail(error, _("Blending in the palette needs a visible layer beneath the sprite."));
    reading->backdrop = backdrop_read(body, error);
    if (!reading->backdrop || reading->indexed)
        return reading->backdrop != NULL;
    /* The sprite's colours belong to the picture's palette too, if there is room for them. */
    sps_swatches swatches = {.by = SPS_BY_RGB, .most = 256};
    sps_status status = sps_swatches_add(NULL, &swatches, &reading->backdrop->image, NULL);
    if (status == SPS_OK)
        status = sps_swatches_palette(&swatches, &reading->palette);
    sps_scope body_only = {.keyed = reading->report.keyed, .key = reading->report.key};
    if (status == SPS_OK &&
        sps_swatches_add(NULL, &swatches, &reading->art->image, &body_only) == SPS_OK)
        sps_swatches_palette(&swatches, &reading->palette);
    sps_swatches_clear(&swatches);
    if (status == SPS_ERROR_TOO_MANY_COLORS)
        return fail(error, _("Blending in the palette needs an indexed image, or at most 256 "
                             "colors beneath the sprite."));
    return check_status(status, NULL, error);
}

static void reading_clear(gpointer data)
{
    Reading *reading = data;
    sps_sheet_free(reading->sheet);
    if (reading->lender)
        reading_unref(reading->lender);
    else
        g_clear_pointer(&reading->art, art_free);
    g_clear_pointer(&reading->backdrop, art_free);
    g_clear_pointer(&reading->atlas, atlas_free);
    g_clear_pointer(&reading->timeline, g_ptr_array_unref);
    g_ptr_array_unref(reading->warnings);
}

static Reading *reading_alloc(const Settings *settings)
{
    Reading *reading = g_atomic_rc_box_new0(Reading);
    reading->settings = *settings;
    reading->warnings = notes_new();
    return reading;
}

static gboolean read_frames_to_flip(Reading *reading, const Body *body, GError **error)
{
    sps_settings *core = &reading->settings.core;
    g_autoptr(GPtrArray) timeline = timeline_find(body->image, core->frames, body->layers);
    core->baked = SPS_BAKED_CAST;
    if (!timeline && !body->selection.mask.pixels)
        return read_frames(reading, body, error);
    core->frames = timeline ? SPS_FRAMES_WHOLE : core->frames;
    sps_rect covered = composite_bounds(body->image, body->layers);
    g_auto(Attempt) attempt = {.area = timeline
                                           ? canvas_rect(body->image)
                                           : sps_rect_intersect(covered, body->selection.rect)};
    return attempt_area(&attempt, body, covered, (sps_source){0}, *core, error) &&
           adopt(reading, &attempt, error);
}

Reading *reading_for_flip(const Body *body, const Settings *settings, GError **error)
{
    g_autoptr(Reading) reading = reading_alloc(settings);
    if (read_frames_to_flip(reading, body, error))
        return g_steal_pointer(&reading);
    if (reading->status == SPS_ERROR_EMPTY)
        g_clear_error(error);
    return NULL;
}

Reading *reading_new(const Body *body, const Settings *settings, GError **error)
{
    g_autoptr(Reading) reading = reading_alloc(settings);
    reading->indexed = palette_of_image(body->image, &reading->palette);
    if (!read_frames(reading, body, error) ||
        (settings->blend == BLEND_PALETTE && !read_for_palette_blend(reading, body, error)))
        return NULL;
    reading->destination = destination_of(reading, body);
    return g_steal_pointer(&reading);
}

gboolean reading_can_lend(const Reading *reading, const Body *body, const Settings *settings)
{
    g_autoptr(GPtrArray) timeline = timeline_find(body->image, settings->core.frames, body->layers);
    return reading->is_bare && !timeline && settings->blend == BLEND_ALPHA &&
           reading->settings.blend == BLEND_ALPHA;
}

Reading *reading_again(Reading *lender, const Body *body, const Settings *settings, GError **error)
{
    g_autoptr(Reading) reading = reading_alloc(settings);
    reading->lender = reading_ref(lender->lender ? lender->lender : lender);
    reading->indexed = lender->indexed;
    reading->palette = lender->palette;
    reading->destination = lender->destination;
    sps_source source = {0};
    if (!describe_source(reading, body, &source, error))
        return NULL;
    Attempt attempt = {lender->area, lender->art, .is_bare = TRUE};
    read_sheet(&attempt, source, &settings->core);
    sps_rect covered = {0, 0, attempt.area.width, attempt.area.height};
    gboolean needs_canvas =
        may_belong_to_canvas(attempt.status, &attempt.report, covered, lender->destination.canvas);
    return adopt(reading, &attempt, needs_canvas ? NULL : error) && !needs_canvas
               ? g_steal_pointer(&reading)
               : NULL;
}

Reading *reading_ref(Reading *reading)
{
    return g_atomic_rc_box_acquire(reading);
}

void reading_unref(Reading *reading)
{
    g_atomic_rc_box_release_full(reading, reading_clear);
}

gboolean reading_serves(const Reading *reading, const Settings *settings)
{
    return sps_settings_read_alike(&reading->settings.core, &settings->core) &&
           reading->settings.atlas == settings->atlas && reading->settings.blend == settings->blend;
}
