/* A shadow layer's parasite: what is read survives being stored, and can be cast again. */
#include <string.h>

#include "front_end.h"
#include "gimp/memo_text.h"

static void require_same_sources(const GArray *a, const GArray *b)
{
    REQUIRE(a->len >= 1 && a->len == b->len);
    for (guint i = 0; i < a->len; i++) {
        const SourceMark *first = &g_array_index(a, SourceMark, i);
        const SourceMark *second = &g_array_index(b, SourceMark, i);
        REQUIRE(strcmp(first->id, second->id) == 0 && strcmp(first->name, second->name) == 0);
        REQUIRE(first->tattoo == second->tattoo);
    }
}

static void require_round_trip(const StoredMemo *memo)
{
    g_autofree char *text = stored_memo_encode(memo);
    g_autoptr(StoredMemo) again = stored_memo_decode(text, NULL);
    REQUIRE(again && again->checksum == memo->checksum && again->above == memo->above);
    REQUIRE(memcmp(again->origin, memo->origin, sizeof memo->origin) == 0);
    require_same_settings(&memo->settings, &again->settings, DOOR_LAYER);
    require_same_sources(memo->sources, again->sources);
    require_same_mask(&memo->selection, &again->selection);
    g_autofree char *same_text = stored_memo_encode(again);
    REQUIRE(strcmp(text, same_text) == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    GError *error = NULL;
    g_autofree char *text = input_text(data, size);
    g_autoptr(StoredMemo) memo = stored_memo_decode(text, &error);
    if (!require_outcome(memo != NULL, &error))
        return 0;
    require_round_trip(memo);

    sps_source source = {solid_image()};
    if (memo->frames) {
        source.atlas = (const sps_frame *)memo->frames->data;
        source.atlas_count = memo->frames->len;
    }
    sps_result *result;
    sps_sheet *sheet = cast_source(&source, &memo->settings.core, &result);
    sps_result_free(result);
    sps_sheet_free(sheet);
    return 0;
}
