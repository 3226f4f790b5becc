/* A memo as the text of its parasite, without GIMP. docs/formats.md describes it. */
#ifndef MEMO_TEXT_H
#define MEMO_TEXT_H

#include "settings/settings.h"

/* How to know a source layer again. In a damaged memo, either string may be empty. */
typedef struct {
    char *id, *name;
    guint64 tattoo;
} SourceMark;

typedef struct {
    Settings settings;
    GArray *sources; /* SourceMark, from source_marks_new() */
    sps_mask selection;
    int selection_x, selection_y; /* from the first source's corner, to move with the art */
    GArray *frames;               /* sps_frame, or NULL */
    guint32 checksum;
    gboolean above;
    int origin[2];
} StoredMemo;

/* An array that frees its marks' strings. */
GArray *source_marks_new(void);

char *stored_memo_encode(const StoredMemo *memo);

/* A damaged selection is left out. There is at least one source. */
StoredMemo *stored_memo_decode(const char *text, GError **error);
void stored_memo_free(StoredMemo *memo);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(StoredMemo, stored_memo_free)

#endif
