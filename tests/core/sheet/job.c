#include "job.h"

job job_for(const sps_image *image)
{
    return (job){.source = {.image = *image},
                 .settings = sps_settings_default(),
                 .shadow_index = SPS_NO_INDEX};
}

sps_status job_cast(job *work)
{
    job_clear(work);
    sps_status status =
        sps_sheet_read(work->context, &work->source, &work->settings, &work->sheet, &work->report);
    if (status == SPS_OK)
        status = sps_sheet_cast(work->sheet, &work->settings, &work->destination, &work->result,
                                &work->report);
    work->layout = status == SPS_OK ? sps_result_layout(work->result) : NULL;
    return status;
}

sps_status job_run(job *work)
{
    sps_status status = job_cast(work);
    return status == SPS_OK ? sps_result_deliver(work->result, work->delivery, work->shadow_index,
                                                 &work->picture)
                            : status;
}

void job_clear(job *work)
{
    sps_picture_clear(&work->picture);
    sps_result_free(work->result);
    sps_sheet_free(work->sheet);
    work->result = NULL;
    work->sheet = NULL;
}

void job_end(job *work)
{
    job_clear(work);
    art_free(&work->source.image);
}

sps_color job_color(const job *work, size_t i, int32_t x, int32_t y)
{
    const sps_placement *placement = &work->layout->placements[i];
    sps_rect rect = placement->frame.rect;
    x += placement->origin_x - placement->frame.trim_x;
    y += placement->origin_y - placement->frame.trim_y;
    if (x < 0 || y < 0 || x >= rect.width || y >= rect.height)
        return clear;
    if (placement->frame.rotated)
        return art_color(&work->picture.image, rect.x + rect.height - 1 - y, rect.y + x);
    return art_color(&work->picture.image, rect.x + x, rect.y + y);
}

/* Whether `b` shows all that `a` does. */
static bool shows_frame(const job *a, size_t i, const job *b, size_t j)
{
    const sps_placement *placement = &a->layout->placements[i];
    bool same = true;
    for (int32_t y = -placement->origin_y; y < placement->frame.height - placement->origin_y; y++)
        for (int32_t x = -placement->origin_x; x < placement->frame.width - placement->origin_x;
             x++)
            same &= same_color(job_color(a, i, x, y), job_color(b, j, x, y));
    return same;
}

bool job_frames_equal(const job *a, size_t i, const job *b, size_t j)
{
    return shows_frame(a, i, b, j) && shows_frame(b, j, a, i);
}

sps_image walker_sheet(sps_grid grid, int32_t skip)
{
    int32_t count = grid.columns * grid.rows;
    sps_rect last = sps_grid_cell(&grid, (size_t)count - 1);
    sps_image image =
        art_new(last.x + last.width + grid.margin, last.y + last.height + grid.margin);
    for (int32_t i = 0; i < count; i++) {
        sps_rect cell = sps_grid_cell(&grid, (size_t)i);
        sps_rect box = {cell.x + (cell.width - 16) / 2, cell.y + cell.height - 24, 16, 24};
        if (!skip || (i + 1) % skip)
            art_walker(&image, box, i, coat);
    }
    return image;
}

void use_grid(sps_settings *settings, sps_grid grid)
{
    settings->cell_width = grid.cell_width;
    settings->cell_height = grid.cell_height;
    settings->margin = grid.margin;
    settings->spacing = grid.spacing;
}
