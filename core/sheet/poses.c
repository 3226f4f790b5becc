/* Measures each frame's figure, and checks guessed animations against the art. */
#include "sheet/sheet.h"

#include <math.h>

#include "base/parallel.h"
#include "detect/likeness.h"

enum {
    NARROWEST_BUILDING = 32
};

/* A guessed animation's frames so far. */
typedef struct resemblance {
    size_t last; /* one more than its index */
    int pairs;
    double shape, colors, plainness;
    bool foot_line_repeats;
    int32_t first_feet;
} resemblance;

static sps_mask upright(const sps_mask *whole, const sps_frame *frame, uint8_t *storage)
{
    sps_mask stored = sps_mask_crop(whole, sps_frame_area(frame));
    if (!frame->rotated || !stored.pixels)
        return stored;
    sps_mask turned = {storage, frame->rect.width, frame->rect.height, frame->rect.width};
    sps_image from = sps_mask_as_image(&stored);
    sps_image to = sps_mask_as_image(&turned);
    sps_image_copy(&to, 0, 0, &from, SPS_FLIP_ROTATE_270);
    return turned;
}

static sps_status measure_pose(const sps_context *context, const sps_sheet *sheet, size_t i)
{
    const sps_frame *frame = &sheet->frames[i];
    sps_pose *pose = &sheet->poses[i];
    size_t area = (size_t)sps_rect_area(frame->rect);
    if (frame->rotated) {
        pose->turned = sps_allocate(context, area, 2);
        if (!pose->turned)
            return SPS_ERROR_MEMORY;
    }
    pose->painted = upright(&sheet->painted, frame, pose->turned ? pose->turned + area : NULL);
    sps_mask mask = upright(&sheet->silhouette, frame, pose->turned);
    return sps_figure_measure(context, &mask, &pose->figure);
}

static void measure_slice(const void *job, sps_slice slice)
{
    const sps_sheet *sheet = job;
    sps_context alone = sps_context_alone(&sheet->context, sheet->count);
    for (int32_t i = slice.first; i < slice.end; i++)
        sheet->poses[i].status = measure_pose(&alone, sheet, (size_t)i);
}

static int32_t feet_of(const sps_sheet *sheet, size_t i)
{
    return sheet->frames[i].trim_y + sheet->poses[i].figure.feet;
}

static sps_sketch sketch_of(const sps_sheet *sheet, size_t i)
{
    return sps_sketch_of(&sheet->poses[i].figure.mask, &sheet->image, &sheet->silhouette,
                         sps_frame_area(&sheet->frames[i]));
}

/* Objects of a kind look alike too, but an animation comes back to the same foot line; if it does
 * not, its frames must be close to the same. Where all is one colour, only shape can tell. */
static bool is_animation(const resemblance *group)
{
    double shape = group->plainness >= 0.9 * group->pairs ? 0.75 : 0.45;
    if (!group->foot_line_repeats)
        shape = 0.85;
    return group->pairs && group->shape >= shape * group->pairs &&
           group->colors >= 0.65 * group->pairs;
}

static void compare_pair(resemblance *group, const sps_sketch *before, const sps_sketch *sketch,
                         sps_pose *poses, size_t i)
{
    double shape = sps_shape_likeness(before, sketch);
    double colors = sps_color_likeness(before, sketch);
    group->pairs++;
    group->shape += shape;
    group->colors += colors;
    group->plainness += sps_plainness(sketch);
    if (shape >= 0.35 && colors >= 0.5)
        poses[group->last - 1].fits_in = poses[i].fits_in = true;
}

static void compare_frames(const sps_sheet *sheet, resemblance *groups)
{
    sps_sketch sketch = {0};
    size_t sketched = 0;
    for (size_t i = 0; i < sheet->count; i++) {
        if (sheet->frames[i].animation == SPS_NO_ANIMATION || !sheet->poses[i].figure.peak)
            continue;
        resemblance *group = &groups[sheet->frames[i].animation];
        int32_t feet = feet_of(sheet, i);
        if (group->last) {
            sps_sketch before =
                sketched == group->last ? sketch : sketch_of(sheet, group->last - 1);
            sketch = sketch_of(sheet, i);
            sketched = i + 1;
            compare_pair(group, &before, &sketch, sheet->poses, i);
            group->foot_line_repeats |=
                feet == group->first_feet || feet == feet_of(sheet, group->last - 1);
        } else {
            group->first_feet = feet;
        }
        group->last = i + 1;
    }
}

static sps_status confirm_animations(const sps_sheet *sheet)
{
    resemblance *groups = NULL;
    if (sheet->animations_guessed) {
        groups = sps_allocate_zeroed(&sheet->context, sheet->count, sizeof *groups);
        if (!groups)
            return SPS_ERROR_MEMORY;
        compare_frames(sheet, groups);
    }
    for (size_t i = 0; i < sheet->count; i++) {
        int32_t animation = sheet->frames[i].animation;
        sheet->poses[i].animated =
            animation != SPS_NO_ANIMATION &&
            (!groups || (sheet->poses[i].fits_in && is_animation(&groups[animation])));
    }
    sps_release(&sheet->context, groups);
    return SPS_OK;
}

/* Whether the figure widens evenly from its lowest point, as the corner of a box does. */
static bool has_v_base(const sps_figure *figure)
{
    int32_t step = figure->bounds.width / 24;
    if (figure->bounds.width < NARROWEST_BUILDING || figure->feet - 3 * step < figure->bounds.y)
        return false;
    double widths[4];
    for (int i = 0; i < 4; i++) {
        sps_span span = sps_figure_solid_span(figure, figure->feet - sps_max(i * step, 1));
        widths[i] = span.right - span.left;
    }
    double spread = (widths[3] - widths[1]) / 2;
    return spread >= 2.5 * step && spread <= 5.5 * step && widths[0] < spread &&
           fabs(widths[2] - widths[1] - spread) <= 0.15 * spread + 1 && widths[1] < 1.6 * spread;
}

sps_status sps_measure_poses(sps_sheet *sheet)
{
    sheet->poses = sps_allocate_zeroed(&sheet->context, sheet->count, sizeof *sheet->poses);
    if (!sheet->poses)
        return SPS_ERROR_MEMORY;
    int64_t pixels = (int64_t)sheet->image.width * sheet->image.height;
    sps_run(&sheet->context, (sps_work){measure_slice, sheet, (int32_t)sheet->count,
                                        pixels / sps_max((int32_t)sheet->count, 1) / 2, 0});
    for (size_t i = 0; i < sheet->count; i++) {
        if (sheet->poses[i].status != SPS_OK)
            return sheet->poses[i].status;
        sheet->report.filled_count += sheet->poses[i].figure.peak != 0;
    }
    sheet->report.v_base = sheet->count == 1 && has_v_base(&sheet->poses[0].figure);
    return confirm_animations(sheet);
}
