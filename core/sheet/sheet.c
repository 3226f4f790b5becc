/* Reads a source: silhouette, frames, poses. */
#include "sheet/sheet.h"

#include "base/colors.h"
#include "detect/grids.h"
#include "detect/painted.h"
#include "detect/silhouette.h"
#include "detect/translucent.h"

/* A film this faint over the whole canvas is no part of the body. */
enum {
    THICKEST_HAZE = 48
};

/* Inside guides or a margin, the key shows at the border of a cell, not of the image. */
static sps_rect key_area(const sps_source *source, const sps_settings *settings,
                         const sps_grid *guides)
{
    sps_rect whole = {0, 0, source->image.width, source->image.height};
    if (source->stack_count)
        return sps_grid_cell(&source->stack, 0);
    if (sps_grid_count(guides))
        return sps_grid_cell(guides, 0);
    sps_rect inside = sps_rect_grown(whole, -settings->margin);
    return sps_has_cell_size(settings) && !sps_rect_is_empty(inside) ? inside : whole;
}

static sps_status read_alphas(sps_sheet *sheet, const sps_settings *settings, bool *opaque)
{
    const sps_context *context = &sheet->context;
    const sps_image *image = &sheet->image;
    uint8_t *pixels = sps_allocate(context, (size_t)image->width, (size_t)image->height);
    if (!pixels)
        return SPS_ERROR_MEMORY;
    sheet->silhouette = (sps_mask){pixels, image->width, image->height, image->width};
    sheet->cutoff = (uint8_t)settings->alpha_cutoff;
    uint8_t least;
    sps_status status = sps_read_alphas(context, image, sheet->cutoff, &sheet->silhouette, &least);
    *opaque = least == 255;
    bool hazy = least > sps_max(settings->alpha_cutoff, sps_settings_default().alpha_cutoff) &&
                least <= THICKEST_HAZE;
    if (status != SPS_OK || !hazy)
        return status;
    sheet->cutoff = (uint8_t)(least + least / 4);
    return sps_read_alphas(context, image, sheet->cutoff, &sheet->silhouette, &least);
}

static sps_status read_silhouette(sps_sheet *sheet, const sps_source *source,
                                  const sps_settings *settings, const sps_grid *guides)
{
    bool opaque = false;
    sps_status status = read_alphas(sheet, settings, &opaque);
    sps_report *report = &sheet->report;
    report->keyed = settings->key.mode == SPS_KEY_COLOR;
    report->key = settings->key.color;
    if (settings->key.mode == SPS_KEY_AUTO && opaque) {
        sps_image part = sps_image_crop(&sheet->image, key_area(source, settings, guides));
        report->keyed = sps_find_key(&part, &report->key);
    }
    report->key.a = 255;
    report->rectangle = opaque && !report->keyed;
    if (status == SPS_OK && report->keyed)
        status = sps_cut_key(&sheet->context, &sheet->image, report->key, sheet->key_tolerance,
                             &sheet->silhouette);
    return status;
}

static sps_status read_sheet(sps_sheet *sheet, const sps_source *source,
                             const sps_settings *settings)
{
    sps_status status = sps_take_given_frames(sheet, source, settings);
    if (status != SPS_OK)
        return status;
    sps_grid guides = {0};
    if (sheet->frames || settings->frames == SPS_FRAMES_ISLANDS ||
        !sps_find_guides(&sheet->image, &guides))
        guides = (sps_grid){0};
    status = read_silhouette(sheet, source, settings, &guides);
    if (status == SPS_OK && settings->baked != SPS_BAKED_CAST)
        status = sps_take_painted(&sheet->context, &sheet->image, &source->painted,
                                  &sheet->silhouette, &sheet->painted);
    if (status == SPS_OK && settings->baked != SPS_BAKED_CAST)
        sps_cut_glow(sps_kernels_for(&sheet->context), &sheet->image, sheet->cutoff,
                     &sheet->silhouette);
    sheet->report.painted = sheet->painted.pixels != NULL;
    if (status == SPS_OK && !sheet->frames)
        status = sps_find_frames(sheet, settings, &guides);
    if (status == SPS_OK)
        status = sps_measure_poses(sheet);
    if (status != SPS_OK)
        return status;
    sheet->report.pixel_art = sps_is_pixel_art(&sheet->context, &sheet->silhouette);
    return sheet->report.filled_count ? SPS_OK : SPS_ERROR_EMPTY;
}

static sps_status check_source(const sps_source *source)
{
    if (!source || (source->atlas_count && !source->atlas) ||
        !sps_size_fits(source->painted.origin_x, 0) || !sps_size_fits(source->painted.origin_y, 0))
        return SPS_ERROR_ARGUMENT;
    sps_status status = sps_image_check_colors(&source->image);
    if (status != SPS_OK)
        return status;
    const sps_grid *stack = &source->stack;
    if (source->stack_count &&
        (stack->columns < 1 || stack->rows < 1 || stack->margin || stack->spacing ||
         source->stack_count > sps_grid_count(stack) ||
         (int64_t)stack->columns * stack->cell_width != source->image.width ||
         (int64_t)stack->rows * stack->cell_height != source->image.height))
        return SPS_ERROR_ARGUMENT;
    return source->image.width && source->image.height ? SPS_OK : SPS_ERROR_EMPTY;
}

sps_status sps_sheet_read(const sps_context *context, const sps_source *source,
                          const sps_settings *settings, sps_sheet **sheet, sps_report *report)
{
    if (report)
        *report = (sps_report){0};
    if (!sheet)
        return SPS_ERROR_ARGUMENT;
    *sheet = NULL;
    sps_status status = check_source(source);
    if (status == SPS_OK)
        status = sps_settings_check(settings);
    if (status != SPS_OK)
        return status;

    sps_context lent = sps_context_or_default(context);
    sps_sheet *fresh = sps_allocate(&lent, 1, sizeof *fresh);
    if (!fresh)
        return SPS_ERROR_MEMORY;
    *fresh = (sps_sheet){
        .context = lent, .image = source->image, .key_tolerance = (uint8_t)settings->key_tolerance};
    fresh->known = source->painted;
    fresh->known.solid = (sps_mask){0};
    status = read_sheet(fresh, source, settings);
    if (report)
        *report = fresh->report;
    if (status == SPS_OK)
        *sheet = fresh;
    else
        sps_sheet_free(fresh);
    return status;
}

void sps_sheet_free(sps_sheet *sheet)
{
    if (!sheet)
        return;
    sps_context context = sheet->context;
    for (size_t i = 0; sheet->poses && i < sheet->count; i++) {
        sps_release(&context, sheet->poses[i].figure.rows);
        sps_release(&context, sheet->poses[i].turned);
    }
    sps_release(&context, sheet->poses);
    sps_release(&context, sheet->frames);
    sps_release(&context, sheet->retouched);
    sps_release(&context, sheet->painted.pixels);
    sps_release(&context, sheet->silhouette.pixels);
    sps_release(&context, sheet);
}

const sps_frame *sps_sheet_frames(const sps_sheet *sheet)
{
    return sheet->frames;
}

bool sps_settings_read_alike(const sps_settings *a, const sps_settings *b)
{
    return a->frames == b->frames && a->cell_width == b->cell_width &&
           a->cell_height == b->cell_height && a->margin == b->margin && a->spacing == b->spacing &&
           a->alpha_cutoff == b->alpha_cutoff && a->key.mode == b->key.mode &&
           sps_color_equal(a->key.color, b->key.color) && a->key_tolerance == b->key_tolerance &&
           a->baked == b->baked;
}

sps_status sps_visible_mask(const sps_sheet *sheet, sps_mask *mask)
{
    const sps_context *context = &sheet->context;
    uint8_t least = 0;
    sps_status status = sps_mask_new(context, sheet->image.width, sheet->image.height, mask);
    if (status == SPS_OK)
        status = sps_read_alphas(context, &sheet->image, 0, mask, &least);
    if (status == SPS_OK && sheet->report.keyed)
        return sps_cut_key(context, &sheet->image, sheet->report.key, sheet->key_tolerance, mask);
    /* A haze over everything would join everything. */
    if (status == SPS_OK && least && least < 255)
        status = sps_read_alphas(context, &sheet->image, sheet->cutoff, mask, &least);
    return status;
}
