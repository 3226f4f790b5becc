/* Text on a sheet: small parts of like height, close together in a line. */
#include "detect/survey.h"

#include <stdlib.h>

#include "base/numbers.h"

enum {
    FEWEST_LETTERS = 3,
    SHORTEST_LETTER = 5,
    ACCENT_ROOM = 3,
};

static bool is_letter(const sps_survey *survey, const sps_part *part)
{
    return part->mass * 3 < survey->typical.mass && part->box.height >= SHORTEST_LETTER &&
           part->box.height * 3 <= survey->typical.box.height * 2;
}

/* Close beside the line so far, at about its height and on about its baseline. */
static bool continues(sps_rect line, sps_rect letter)
{
    int32_t shared =
        sps_min(sps_rect_bottom(line), sps_rect_bottom(letter)) - sps_max(line.y, letter.y);
    return 2 * shared >= sps_max(line.height, letter.height) &&
           sps_rect_gap(line, letter) <= sps_max(line.height, letter.height);
}

/* Follows letters to the right from letters[first], and takes them out of the list. */
static int follow_line(sps_part *letters, size_t first, size_t count, sps_rect *line)
{
    int found = 1;
    *line = letters[first].box;
    for (size_t i = first + 1;
         i < count && letters[i].box.x <= sps_rect_right(*line) + 2 * line->height; i++)
        if (letters[i].mass && continues(*line, letters[i].box)) {
            *line = sps_rect_union(*line, letters[i].box);
            letters[i].mass = 0;
            found++;
        }
    return found;
}

/* Takes in dots and accents; false if the line runs into a figure. */
static bool complete_line(const sps_survey *survey, sps_rect *line)
{
    sps_rect room = sps_rect_grown(*line, ACCENT_ROOM);
    for (size_t i = 0; i < survey->count && survey->parts[i].box.y < sps_rect_bottom(room); i++) {
        const sps_part *part = &survey->parts[i];
        if (sps_rect_contains(room, part->box))
            *line = sps_rect_union(*line, part->box);
        else if (sps_rect_gap(*line, part->box) < 0)
            return false;
    }
    return true;
}

sps_status sps_find_captions(const sps_context *context, const sps_survey *survey,
                             sps_list *captions)
{
    sps_part *letters = sps_allocate(context, survey->count, sizeof *letters);
    if (!letters)
        return SPS_ERROR_MEMORY;
    size_t count = 0;
    for (size_t i = 0; i < survey->count; i++)
        if (is_letter(survey, &survey->parts[i]))
            letters[count++] = survey->parts[i];
    qsort(letters, count, sizeof *letters, sps_part_by_left);

    sps_status status = SPS_OK;
    for (size_t i = 0; i < count && status == SPS_OK; i++) {
        sps_rect line;
        if (!letters[i].mass || follow_line(letters, i, count, &line) < FEWEST_LETTERS ||
            line.width < 2 * line.height || !complete_line(survey, &line))
            continue;
        sps_rect *caption = sps_list_push(context, captions, sizeof *caption);
        if (caption)
            *caption = line;
        else
            status = SPS_ERROR_MEMORY;
    }
    sps_release(context, letters);
    return status;
}
